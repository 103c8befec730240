#include <bits/stdc++.h>
using namespace std;
void change(vector<vector<int>> copy, vector<vector<int>> &same) { copy[0][0] = 8; same[0][1] = 9; }
int main() {
  ios::sync_with_stdio(false);
  cin.tie(0), cout.tie(nullptr);
  int n; string m;
  cin >> n >> m;
  vector<vector<int>> t(n, vector<int>(3, 1));
  change(t, t);
  t[1].push_back(t[1][0]);
  t.resize(7, {4, 5});
  t[2].assign(2, 6);
  t[3].insert(t[3].begin() + 1, 7);
  t[4].erase(t[4].begin());
  for (auto &row : t) { for (int v : row) cout << v; cout << ' '; }
  vector<bool> flags(2); flags[1] = 5;
  array<array<int, 2>, 2> grid{}; auto other = grid; other[1].fill(3);
  array<int, 3> three = {1, 2};
  cout << flags[0] << flags[1] << grid[1][1] << other[1][1] << three.back() << three.size() << (grid < other) << '\n';
  queue<pair<int, int>> q;
  q.push({1, 2}); q.emplace(3, 4); q.push(make_pair(5LL, 'a'));
  for (; !q.empty(); q.pop()) cout << q.front().first + q.back().second << ' ';
  stack<int> s; s.push(1); s.push(2); s.pop();
  deque<int> d = {2, 3}; d.push_front(1); d.pop_back();
  cout << s.top() << d[0] << d.back() << d.size() << '\n';
  map<pair<int, int>, long long> memo;
  memo[{2, 1}] = 5; memo[{1, 3}] += memo[{2, 1}] + memo[{0, 0}];
  for (auto it = memo.begin(); it != memo.end(); ++it) cout << it->first.first << it->second << ' ';
  set<int> set1 = {3, 1, 3};
  cout << set1.insert(1).second << set1.count(3) << set1.erase(3) << (set1.find(3) == set1.end()) << *set1.begin();
  unordered_map<string, int> names; names["a"]++; names["a"]++;
  cout << names["a"] << names.count("b") << '\n';
  string text = m + "x" + to_string(-n), blank(2, '.');
  text += 'y'; text[0]++; reverse(text.begin(), text.end());
  cout << text << text.size() << text.substr(1, 2) << (text < "z") << blank << text.find('x') << (text.find("no") == string::npos) << endl;
  function<long long(int)> fib = [&](int k) -> long long { return k < 2 ? k : fib(k - 1) + fib(k - 2); };
  auto early = [=](int k) { return n + k; };
  auto bump = [&n, m]() { n += m.size(); };
  bump();
  cout << fib(15) << ' ' << early(1) << ' ' << n << endl;
  int read = 0;
  while (cin >> n) read++;
  cout << read << n << endl;
}

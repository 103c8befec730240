// A plain contest solution to AtCoder DP Y, as a peer. Input: n m k, then k points, counted from 0.
// Prints the least of several timings in milliseconds, without input or start-up, and the answer.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <vector>
using namespace std;

const long long MOD = 1000000007;

long long solve(int n, int m, vector<pair<int, int>> points) {
  vector<long long> fact(n + m + 1, 1), inverse(n + m + 1, 1);
  for (int i = 1; i <= n + m; i++) fact[i] = fact[i - 1] * i % MOD;
  for (long long base = fact[n + m], e = MOD - 2; e > 0; e /= 2, base = base * base % MOD)
    if (e % 2) inverse[n + m] = inverse[n + m] * base % MOD;
  for (int i = n + m; i > 0; i--) inverse[i - 1] = inverse[i] * i % MOD;
  auto ways = [&](int a, int b) { return fact[a + b] * inverse[a] % MOD * inverse[b] % MOD; };

  sort(points.begin(), points.end());
  points.push_back({n, m});
  vector<long long> first(points.size());
  for (size_t i = 0; i < points.size(); i++) {
    auto [x, y] = points[i];
    first[i] = ways(x, y);
    for (size_t j = 0; j < i; j++)
      if (points[j].second <= y)
        first[i] = (first[i] + MOD - first[j] * ways(x - points[j].first, y - points[j].second) % MOD) % MOD;
  }
  return first.back();
}

int main() {
  int n, m, k;
  cin >> n >> m >> k;
  vector<pair<int, int>> points(k);
  for (auto &[x, y] : points) cin >> x >> y;
  double best = 1e9;
  volatile long long answer;
  for (int run = 0; run < 10; run++) {
    auto start = chrono::steady_clock::now();
    answer = solve(n, m, points);
    best = min(best, chrono::duration<double, milli>(chrono::steady_clock::now() - start).count());
  }
  cout << best << ' ' << answer << '\n';
}

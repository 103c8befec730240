#include <bits/stdc++.h>
using namespace std;
const int N = 1005;
long long big[N][N];
int jumps[][2] = {{1, 2}, {2, 1}, -1, 2, {-2}};
char word[] = "pawn";
void add(int a[][3], int (&row)[3], int *p, int &r) { a[1][2] += row[0] + *p + p[1]; r = 9; }
int &pick(int *a, int i) { return a[i]; }
int main() {
  int n, m;
  cin >> n >> m;
  memset(big, -1, sizeof big);
  big[1000][1000] = 5;
  cout << big[0][0] + big[1000][1000] << ' ' << sizeof jumps / sizeof jumps[0] << jumps[2][1] << jumps[3][1] << sizeof word << strlen(word) << endl;
  memset(big, 0x3f, sizeof(big[0]) * 2);
  cout << big[1][1004] << ' ' << big[2][0] << endl;
  long long f[n + 1][m + 1];
  memset(f, 0, sizeof(f));
  f[n][m] = 3;
  n = 1;
  cout << sizeof f << ' ' << sizeof f[0] << ' ' << f[6][m] << endl;
  int a[2][3] = {{1}, {4, 5}}, b[2][3], r;
  add(a, a[1], &a[1][0], r);
  memcpy(b, a, sizeof a);
  pick(b[0], 1) = 7;
  int *p = b[0], (*q)[3] = b;
  cout << b[1][2] << r << *++p;
  cout << p - b[0] << q[1][0] << (*(q + 1))[1] << (p < b[0] + 3) << endl;
  fill(&b[0][0], &b[0][0] + 6, 2);
  swap(a[0][0], b[1][2]);
  int s[] = {3, 1, 2};
  sort(s, s + 3, [](int x, int y) { return x > y; });
  for (int v : s) cout << v;
  for (auto &row : a) for (auto v : row) cout << ' ' << v;
  int **g = new int *[2];
  for (int i = 0; i < 2; i++) g[i] = new int[3]();
  g[1][2]++;
  cout << ' ' << g[1][2] + g[0][0] << max({1, 5, 2}) << min(n, m) << endl;
  delete[] g[0];
  static int kept[2];
  cout << kept[1] << count(s, s + 3, 2) << find(s, s + 3, 1) - s << endl;
}

#include <bits/stdc++.h>
using namespace std;
const int N = 305;
long long f[N][N];
char c[N][N];
int a[1000];
long long digest() {
  long long sum = 0;
  for (int i = 0; i < N; i += 7)
    for (int j = 0; j < N; j++) sum = (sum * 31 + f[i][j] + c[i][j] + a[3 * j]) % 1000003;
  return sum;
}
int main() {
  int n, m, i, j;
  cin >> n >> m;
  f[7][100] = 5;
  for (i = 0; i <= 300; i++)
    for (j = n; j < N - m; ++j) f[i][j] = c[i][j] = -i * 3;
  cout << i << " " << j << " " << digest() << endl;
  f[14][150]++;
  for (int k = 100; k <= 200; k++) {
    f[14][k] = 1;
    a[k] = m;
    f[14][k] = 2;
  }
  fill(a + 150, a + 900, 4);
  memset(a + 400, 0, 100 * sizeof(int));
  for (j = 0; j < 100; j++) a[j] = j;
  for (j = 500; j < 100; j++) a[j] = 9;
  memcpy(f[21], f[14], sizeof f[14]);
  cout << j << " " << digest() << endl;
  vector<int> v(100, 1);
  v.resize(300, 2);
  vector<int> w = v;
  w.insert(w.begin(), 7);
  w.resize(150);
  w.resize(400);
  cout << v[299] << w[100] << w[101] << w[150] << w[399] << endl;
}

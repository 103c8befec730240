// A header of the learner's own. To include it makes the interpreter decline, so these programs are really built.
#include <bits/stdc++.h>

template <class Table> long count(Table &f, int n, int m, int x, int y) {
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      int a = abs(i - x), b = abs(j - y);
      f[i][j] = a * b == 2 || a + b == 0 ? 0 : i + j == 0 ? 1 : (i ? f[i - 1][j] : 0) + (j ? f[i][j - 1] : 0);
    }
  return f[n][m];
}

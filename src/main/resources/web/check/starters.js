// What an empty editor offers.

const START = `#include <iostream>
using namespace std;

long long f[25][25];
bool blocked[25][25];
int dx[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2};
int dy[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};

int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
`;

const END = `  cout << f[n][m] << endl;
  return 0;
}
`;

/** @param {string[]} steps What is left to write, in the learner's language. */
export const skeleton = (steps) => START + steps.map((step, i) => `  // ${i + 1}. ${step}\n\n`).join("") + END;

/** It has the commonest bug: the edges stay 1 past a controlled point. */
export const WITH_A_BUG = `${START}  for (int k = 0; k < 9; k++) {
    int i = x + dx[k], j = y + dy[k];
    if (i >= 0 && j >= 0) blocked[i][j] = true;
  }
  for (int i = 0; i <= n; i++) f[i][0] = 1;
  for (int j = 0; j <= m; j++) f[0][j] = 1;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      if (!blocked[i][j]) f[i][j] = f[i - 1][j] + f[i][j - 1];
${END}`;

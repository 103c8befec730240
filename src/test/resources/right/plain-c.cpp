#include <stdio.h>
#include <stdlib.h>
#include <string.h>
long long board[24][24];
int main(void) {
    int n, m, x, y, i, j;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    memset(board, 0, sizeof(board));
    board[0][1] = 1;
    for (i = 1; i <= n + 1; i++) {
        for (j = 1; j <= m + 1; j++) {
            int a = abs(i - 1 - x), b = abs(j - 1 - y);
            if (a * b != 2 && a + b != 0) {
                board[i][j] = board[i - 1][j] + board[i][j - 1];
            }
        }
    }
    printf("%lld\n", board[n + 1][m + 1]);
    return 0;
}

#include <iostream>
#include <cstring>
using namespace std;
const int N = 30;
const int dx[] = {0, -2, -1, 1, 2, 2, 1, -1, -2};
const int dy[] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
long long ways[N][N];
bool horse[N][N];
int bx, by, mx, my;
int main()
{
    cin >> bx >> by >> mx >> my;
    bx += 2; by += 2; mx += 2; my += 2;
    memset(horse, 0, sizeof(horse));
    for (int k = 0; k <= 8; k++) horse[mx + dx[k]][my + dy[k]] = 1;
    ways[2][1] = 1;
    for (int i = 2; i <= bx; i++)
    {
        for (int j = 2; j <= by; j++)
        {
            if (horse[i][j]) continue;
            ways[i][j] = ways[i - 1][j] + ways[i][j - 1];
        }
    }
    cout << ways[bx][by] << endl;
    return 0;
}

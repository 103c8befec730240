#include <iostream>
#include <vector>
#include <cmath>
struct Point {
    int x, y;
};
Point goal, horse;
bool isFree(const Point &p) {
    double far = std::pow(p.x - horse.x, 2) + std::pow(p.y - horse.y, 2);
    return far != 0 && far != 5;
}
int main() {
    std::cin >> goal.x >> goal.y >> horse.x >> horse.y;
    std::vector<std::vector<long long>> dp(goal.x + 1, std::vector<long long>(goal.y + 1, 0));
    dp[0][0] = 1;
    for (int i = 0; i <= goal.x; i++) {
        for (int j = 0; j <= goal.y; j++) {
            if (!isFree({i, j})) {
                dp[i][j] = 0;
                continue;
            }
            if (i > 0) dp[i][j] += dp[i - 1][j];
            if (j > 0) dp[i][j] += dp[i][j - 1];
        }
    }
    std::cout << dp[goal.x][goal.y] << std::endl;
    return 0;
}

#include <bits/stdc++.h>
using namespace std;
int main() {
  int n, m; long long x; unsigned y;
  scanf("%d%d %lld %u", &n, &m, &x, &y);
  char c = 200; unsigned char u = 200; short s = 40000; bool b = 7;
  printf("%d %d %d %d %d\n", c, u, s, b, c + u);
  printf("%d %d %d %d\n", -7 / 2, -7 % 2, 7 / -2, -7 >> 1);
  printf("%u %d %lld %llu\n", y - 5, -1 < y, -1LL * y, 0ULL - n);
  printf("%d %d %d\n", (int) sizeof(long), (int) sizeof(1 + 'a'), (int) sizeof(x + 1.0f));
  printf("%lld %d %lld\n", 1LL << 40, (int) (1LL << 40 | 5), 3000000000 + n);
  printf("%d %d %d %d\n", 0x3f3f3f3f, 017, 0b101, 1'000);
  printf("[%5d][%-5d][%05d][%+d][%x][%o][%c][%s][%5.2s][%%]\n", n, m, -n, n, 255, 8, 65, "ab", "xyz");
  printf("%f %.0f %.0f %.2lf %g %g %e %g\n", 1.5, 2.5, 3.5, 1.005, 1e5, 56477364570.0, 12345.678, 0.0001234);
  printf("%d [%I64d]\n", 56477364570LL, 5LL);
  float f = 16777216; f += 1; double d = n / 4; d += m / 4.0;
  cout << f << ' ' << d << ' ' << 1e15 << ' ' << (long long) 1e15 << ' ' << b << ' ' << c + 0 << endl;
  cout << fixed << setprecision(0) << 56477364570.0 << setw(5) << n << setfill('*') << left << setw(3) << m << '\n';
  cout << pow(2, 10) << ' ' << (int) pow(n - 8, 2) << ' ' << sqrt(5) * 100 << ' ' << abs(-x) << ' ' << fabs(-2.5) * 2 << ' ' << round(2.5) << ' ' << __gcd(n, m) << '\n';
  n += 2.7; m <<= 2; x *= -1; y--; u += 100;
  cout << n << ' ' << m << ' ' << x << ' ' << y << ' ' << +u << endl;
}

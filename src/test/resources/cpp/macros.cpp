#include <iostream>
#include <cstdio>
#define int long long
#define rep(i, a, b) for (int i = (a); i <= (b); ++i)
#define SQUARE(x) x * x
#define TWICE(x) SQUARE(x) + SQUARE(x)
#define NAME(x) #x
#define JOIN(a, b) a##b
#define SAY(...) printf(__VA_ARGS__)
#define endl '\n'
#define self self
#define LONG_LINE 1 + \
  2
#if defined(ONLINE_JUDGE) && !defined(LOCAL) && 2 > 1
const int MODE = 1;
#elif 1
const int MODE = 2;
#else
it's not even C
#endif
using namespace std;
typedef unsigned long ull;
using P = pair<int, int>;
signed main() {
#ifndef ONLINE_JUDGE
  puts("local");
#endif
  int JOIN(to, tal) = 0, self = 4; /* a
  comment */
  rep(i, 1, 3) rep(j, i, 3) total += SQUARE(i + j);
  SAY("%lld %lld %s %lld\n", total, (int) TWICE(3), NAME(a + "b"), MODE);
  cout << sizeof(int) << ' ' << self << ' ' << LONG_LINE * 3 << ' ' << (1 and not 0) << "a" "b\t\x41\101" << endl;
#undef int
  cout << sizeof(int) << endl;
  return 0;
}

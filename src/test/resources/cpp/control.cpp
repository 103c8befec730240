#include <cstdio>
int calls;
int next() { return ++calls; }
int pair(int a, int b = 7) { return 10 * a + b; }
bool odd(int n);
bool even(int n) { return n == 0 || odd(n - 1); }
bool odd(int n) { return n != 0 && even(n - 1); }
int counter() { static int count = 5; return count++; }
void which(int) { puts("int"); }
void which(long long) { puts("long"); }
void which(double) { puts("double"); }
template <typename T> void read(T &x) {
  x = 0;
  char c = getchar();
  while (c < '0' || c > '9') c = getchar();
  for (; c >= '0' && c <= '9'; c = getchar()) x = (x << 3) + (x << 1) + (c ^ 48);
}
template <class T, class... Rest> void unused(T a, Rest... rest) { __int128 wide = a; }
enum Colour { RED, GREEN = 5, BLUE };
namespace mine { int twice(int x) { return 2 * x; } }
int main() {
  int n; long long m;
  read(n), read(m);
  printf("%d %d %d %d\n", pair(next(), next()), pair(n), even(10), BLUE + mine::twice(1));
  counter();
  printf("%d\n", counter());
  which('a'); which(m); which(1.0f);
  for (int i = 0; i < 5; i++) {
    switch (i) {
      case 0: continue;
      case 1: putchar('a');
      case 2: putchar('b'); break;
      default: { if (i == 4) goto done; putchar('c'); }
    }
    putchar('-');
  }
done:
  do n -= 4; while (n > 0);
  int x = 1;
  { int x = 2; x++; }
  while (true) if (++x > 3) break; else continue;
  (n < 0 ? x : n) = 8;
  printf(" %d %d %d\n", n, x, n > 0 ? 1 : n < -1 ? 2 : 3);
}

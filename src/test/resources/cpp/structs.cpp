#include <bits/stdc++.h>
using namespace std;
struct Point {
  int x, y;
  Point(int x = 0, int y = -1) : x(x), y(y) {}
  Point operator+(const Point &o) const { return Point(x + o.x, y + o.y); }
  Point &operator+=(const Point &o) { x += o.x; this->y += o.y; return *this; }
  bool operator<(const Point &o) const { return x != o.x ? x < o.x : y < o.y; }
  friend bool operator==(Point a, Point b) { return !(a < b) && !(b < a); }
  int sum() const;
};
int Point::sum() const { return x + y; }
ostream &operator<<(ostream &out, const Point &p) { return out << '(' << p.x << ',' << p.y << ')'; }
istream &operator>>(istream &in, Point &p) { return in >> p.x >> p.y; }
struct Cell { bool open = true; long long paths; char name[3]; } cells[2][2];
class Big {
  vector<int> digits;
 public:
  Big(long long v = 0) { do digits.push_back(v % 10); while (v /= 10); }
  Big operator+(const Big &o) const {
    Big r; r.digits.clear();
    for (size_t i = 0, carry = 0; i < max(digits.size(), o.digits.size()) || carry; i++, carry /= 10) {
      carry += (i < digits.size() ? digits[i] : 0) + (i < o.digits.size() ? o.digits[i] : 0);
      r.digits.push_back(carry % 10);
    }
    return r;
  }
  int &operator[](int i) { return digits[i]; }
  void print() { for (int i = digits.size() - 1; i >= 0; i--) cout << digits[i]; cout << endl; }
};
typedef struct Node { int value; Node *next; } Link;
int main() {
  Point goal, horse, all[2] = {{1, 2}};
  cin >> goal >> horse;
  Point copy = goal;
  copy += {1, 1};
  cout << goal << copy << goal + horse << all[0] << all[1] << (goal == copy) << (goal + 1).sum() << endl;
  cells[1][1] = cells[0][0];
  cout << cells[1][1].open << cells[1][0].paths << sizeof(Cell) << sizeof cells << endl;
  Big a = 1, b(1), table[2];
  for (int i = 0; i < 100; i++) { Big c = a + b; a = b; b = c; }
  table[1] = b;
  b[0] = 0;
  table[1].print();
  (b + 5).print();
  Link last = {2, NULL}, *first = new Link{1, &last};
  for (Link *p = first; p; p = p->next) cout << p->value;
  set<Point> seen{{2, 1}, {1, 5}, {2, 1}};
  for (const Point &p : seen) cout << p;
  cout << endl;
}

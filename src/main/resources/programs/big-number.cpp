struct Big {
  string digits; // {program.digits}
  Big(int digit = 0) : digits(1, '0' + digit) {}
  Big operator+(const Big &other) const {
    Big sum;
    sum.digits = "";
    for (size_t k = 0, carry = 0; k < digits.size() || k < other.digits.size() || carry; k++) {
      if (k < digits.size()) carry += digits[k] - '0';
      if (k < other.digits.size()) carry += other.digits[k] - '0';
      sum.digits += '0' + carry % 10;
      carry /= 10;
    }
    return sum;
  }
  void operator+=(const Big &other) { *this = *this + other; }
};

ostream &operator<<(ostream &out, const Big &big) {
  return out << string(big.digits.rbegin(), big.digits.rend());
}


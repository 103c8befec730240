package dev.pawnpaths.count;

import java.util.ArrayList;
import java.util.List;

/** {@code value} is {@code prime} to the power {@code exponent}. */
record PrimePower(int prime, int exponent, int value) {
  /** The coprime factors of a positive number, smallest prime first. 1 has none. */
  static List<PrimePower> factor(int number) {
    List<PrimePower> factors = new ArrayList<>();
    int rest = number;
    for (int trial = 2; rest > 1; trial++) {
      int prime = (long) trial * trial > rest ? rest : trial;
      int exponent = 0;
      int value = 1;
      for (; rest % prime == 0; rest /= prime) {
        exponent++;
        value *= prime;
      }
      if (exponent > 0) {
        factors.add(new PrimePower(prime, exponent, value));
      }
    }
    return factors;
  }
}

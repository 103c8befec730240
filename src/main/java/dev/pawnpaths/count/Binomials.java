package dev.pawnpaths.count;

import java.math.BigInteger;

/** Exact binomials, with no division of big numbers. */
final class Binomials {
  private Binomials() {}

  /**
   * C(down + right, down). With k the smaller of the two, that is k consecutive numbers over k!.
   * Each prime of k! is cancelled among them while they are still {@code int}s, so time and memory
   * follow k, however long the other side is.
   */
  static BigInteger ways(int down, int right) {
    int k = Math.min(down, right);
    int first = Math.max(down, right) + 1;
    int[] factors = consecutive(first, k);
    boolean[] composite = new boolean[k + 1];
    for (int prime = 2; prime <= k; prime++) {
      if (composite[prime]) {
        continue;
      }
      for (long multiple = (long) prime * prime; multiple <= k; multiple += prime) {
        composite[(int) multiple] = true;
      }
      // Legendre: k! holds the prime k / power times for each of its powers, and any k consecutive
      // numbers include that many multiples of the power.
      for (long power = prime; power <= k; power *= prime) {
        int step = (int) power;
        for (int i = Math.floorMod(-first, step), left = k / step; left > 0; i += step, left--) {
          factors[i] /= prime;
        }
      }
    }
    return product(factors);
  }

  /** to! / from!, for {@code from <= to}. */
  static BigInteger rising(int from, int to) {
    return product(consecutive(from + 1, to - from));
  }

  private static int[] consecutive(int first, int count) {
    int[] numbers = new int[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = first + i;
    }
    return numbers;
  }

  private static BigInteger product(int[] factors) {
    long[] words = new long[factors.length / 2 + 1];
    int last = 0;
    words[0] = 1;
    for (int factor : factors) {
      // Below 2³², a word has room for any int.
      if (words[last] >> 32 == 0) {
        words[last] *= factor;
      } else {
        words[++last] = factor;
      }
    }
    return product(words, 0, last);
  }

  /** Halves of like size let {@link BigInteger} use its fast multiplication. */
  private static BigInteger product(long[] words, int first, int last) {
    if (first == last) {
      return BigInteger.valueOf(words[first]);
    }
    int middle = (first + last) >>> 1;
    return product(words, first, middle).multiply(product(words, middle + 1, last));
  }
}

package dev.pawnpaths.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads the weighted lists of Accept, Accept-Encoding and Accept-Language. */
final class Preferences {
  private static final int MAX_ITEMS = 32;

  private Preferences() {}

  /** The acceptable values in lower case, best first. Equal weights keep their order. */
  static List<String> of(String header) {
    List<String> values = new ArrayList<>();
    List<Double> weights = new ArrayList<>();
    for (String item : header.toLowerCase(Locale.ROOT).replace(" ", "").split(",", MAX_ITEMS)) {
      double weight = weight(item);
      int rank = 0;
      while (rank < weights.size() && weights.get(rank) >= weight) {
        rank++;
      }
      if (weight > 0) {
        values.add(rank, item.split(";", 2)[0]);
        weights.add(rank, weight);
      }
    }
    return values;
  }

  private static double weight(String item) {
    int at = item.indexOf(";q=");
    try {
      return at < 0
          ? 1
          : Double.parseDouble(item.substring(at + 3, Math.min(item.length(), at + 8)));
    } catch (NumberFormatException e) {
      return 0;
    }
  }
}

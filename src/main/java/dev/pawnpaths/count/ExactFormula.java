package dev.pawnpaths.count;

import static dev.pawnpaths.count.Binomials.rising;

import dev.pawnpaths.board.Point;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * {@link Formula} in big integers. The binomials between two clusters differ only by small factors,
 * so a pair of clusters needs one big binomial, and a cluster one big product for each later stop.
 * A lone horse costs three binomials and one product, where the plain sum has nineteen and nine.
 */
final class ExactFormula {
  private final List<Point> stops;
  private final List<Cluster> clusters = new ArrayList<>();
  private final List<Cluster> clusterOfStop = new ArrayList<>();

  ExactFormula(List<Point> stops) {
    this.stops = stops;
    for (int i = 0; i < stops.size(); i++) {
      Cluster cluster = clusterFor(stops.get(i));
      cluster.add(i, stops.get(i));
      clusterOfStop.add(cluster);
    }
  }

  private Cluster clusterFor(Point stop) {
    for (Cluster cluster : clusters) {
      if (cluster.hasRoomFor(stop)) {
        return cluster;
      }
    }
    Cluster cluster = new Cluster(stop);
    clusters.add(cluster);
    return cluster;
  }

  List<Cluster> clusters() {
    return clusters;
  }

  BigInteger count() {
    BigInteger[] weights = new BigInteger[stops.size()];
    weights[0] = BigInteger.ONE;
    Map<Cluster, Map<Cluster, Link>> linksInto = new HashMap<>();
    for (int b = 1; b < weights.length; b++) {
      Cluster to = clusterOfStop.get(b);
      Map<Cluster, Link> links = linksInto.computeIfAbsent(to, unused -> new HashMap<>());
      weights[b] = BigInteger.ZERO;
      for (Cluster from : clusters) {
        if (from.members.get(0) < b && from.left <= stops.get(b).y()) {
          Link link = links.computeIfAbsent(from, unused -> new Link(from, to));
          weights[b] = weights[b].subtract(pathsFrom(from, b, link, weights));
        }
      }
      if (b == to.members.get(to.members.size() - 1)) {
        linksInto.remove(to);
      }
    }
    return weights[weights.length - 1].negate();
  }

  /** Σ weight(a) · ways(a, b) over the cluster's stops a that come before b. */
  private BigInteger pathsFrom(Cluster from, int b, Link link, BigInteger[] weights) {
    BigInteger sum = BigInteger.ZERO;
    for (int a : from.members) {
      int down = stops.get(b).x() - stops.get(a).x();
      int right = stops.get(b).y() - stops.get(a).y();
      if (a < b && right >= 0) {
        sum = sum.add(weights[a].multiply(link.numerator(down, right)));
      }
    }
    return sum.multiply(link.binomial).divide(link.denominator);
  }

  /** From one cluster to another, ways = binomial · numerator(down, right) / denominator. */
  private static final class Link {
    private final int minDown;
    private final int minRight;
    private final int maxDown;
    private final int maxRight;
    private final BigInteger binomial;
    private final BigInteger denominator;

    Link(Cluster from, Cluster to) {
      minDown = Math.max(0, to.top - from.bottom);
      minRight = Math.max(0, to.left - from.right);
      maxDown = to.bottom - from.top;
      maxRight = to.right - from.left;
      binomial = Binomials.ways(minDown, minRight);
      denominator = rising(minDown, maxDown).multiply(rising(minRight, maxRight));
    }

    BigInteger numerator(int down, int right) {
      return rising(minDown + minRight, down + right)
          .multiply(rising(down, maxDown))
          .multiply(rising(right, maxRight));
    }
  }
}

package dev.pawnpaths.diagnosis.probe;

import dev.pawnpaths.diagnosis.Mistake;
import dev.pawnpaths.diagnosis.model.Choice;
import dev.pawnpaths.diagnosis.model.Store;
import dev.pawnpaths.diagnosis.model.Zone;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The suspects before any run. Each list is made when it is first used. */
final class FirstSuspects {
  /** How many mistakes a suspect may have, besides its store. */
  enum Breadth {
    /** One, by its usual choice. For boards whose tables are slow to fill. */
    USUAL,
    /** One by any choice; or two by their usual choices, if one is common. For one answer. */
    LIKELY,
    /** Also any two usual choices, and any choice with a common one or a zone. For many runs. */
    WIDE,
  }

  /** The odds of a mistake that we have no name for, and which may show on any board. */
  private static final double UNKNOWN_ODDS = 0.1;

  /** The odds of one that shows only in one of these zones. */
  private static final double UNKNOWN_ODDS_IN_ZONE = UNKNOWN_ODDS / 4;

  private static final int[] UNKNOWN_ZONES = {
    Zone.EDGE_CONTROLLED, Zone.GOAL_CONTROLLED, Zone.THIN
  };

  private static final Map<Breadth, List<Suspect>> MADE = new HashMap<>();

  /** A wrong choice with its odds, and the mistake that it makes if that has a name. */
  private record Candidate(@Nullable Mistake mistake, Choice choice, double odds, boolean usual) {
    boolean isCommon() {
      return usual && mistake != null && mistake.isCommon() && !(choice instanceof Zone);
    }

    Suspect addTo(Suspect suspect) {
      return suspect.with(mistake, choice, odds);
    }
  }

  private FirstSuspects() {}

  static synchronized List<Suspect> of(Breadth breadth) {
    List<Suspect> suspects = MADE.get(breadth);
    if (suspects == null) {
      suspects = make(breadth);
      MADE.put(breadth, suspects);
    }
    return suspects;
  }

  private static List<Suspect> make(Breadth breadth) {
    List<Candidate> candidates = new ArrayList<>();
    List<Candidate> stores = new ArrayList<>();
    for (Candidate candidate : allCandidates()) {
      boolean slow =
          candidate.choice() instanceof Zone zone
              ? zone.cause() == Zone.Cause.OPEN_JUMPS
              : !candidate.usual();
      if (candidate.choice() instanceof Store) {
        stores.add(candidate);
      } else if (breadth != Breadth.USUAL || !slow) {
        candidates.add(candidate);
      }
    }
    List<Suspect> suspects = new ArrayList<>(List.of(Suspect.RIGHT));
    for (int i = 0; i < candidates.size(); i++) {
      Suspect one = candidates.get(i).addTo(Suspect.RIGHT);
      suspects.add(one);
      boolean mayPair =
          breadth == Breadth.LIKELY ? candidates.get(i).usual() : breadth != Breadth.USUAL;
      for (int j = i + 1; mayPair && j < candidates.size(); j++) {
        if (goTogether(candidates.get(i), candidates.get(j), breadth)) {
          suspects.add(candidates.get(j).addTo(one));
        }
      }
    }
    // To try every store with every suspect would take too long. So int is tried with all of them,
    // and one other store with those that have a single mistake. The rest are tried only alone.
    for (Suspect suspect : List.copyOf(suspects)) {
      for (Candidate store : stores) {
        Store other = breadth == Breadth.USUAL ? Store.SIGNED_64 : Store.UNSIGNED_32;
        if (suspect.isRight()
            || store.isCommon()
            || (store.choice() == other && suspect.mistakes().size() < 2)) {
          suspects.add(store.addTo(suspect));
        }
      }
    }
    return List.copyOf(suspects);
  }

  private static List<Candidate> allCandidates() {
    List<Candidate> candidates = new ArrayList<>();
    for (Mistake mistake : Mistake.values()) {
      for (int index = 0; index < mistake.choices().size(); index++) {
        candidates.add(
            new Candidate(mistake, mistake.choices().get(index), mistake.odds(index), index == 0));
      }
    }
    candidates.add(new Candidate(null, Zone.of(Zone.Cause.UNKNOWN, Zone.ANY), UNKNOWN_ODDS, true));
    for (int traits : UNKNOWN_ZONES) {
      candidates.add(
          new Candidate(null, Zone.of(Zone.Cause.UNKNOWN, traits), UNKNOWN_ODDS_IN_ZONE, false));
    }
    return candidates;
  }

  private static boolean goTogether(Candidate a, Candidate b, Breadth breadth) {
    boolean usual = a.usual() && b.usual();
    if ((breadth == Breadth.LIKELY && !usual)
        || a.choice().part() == b.choice().part()
        || a.mistake() == b.mistake()) {
      return false;
    }
    boolean common = a.isCommon() || b.isCommon();
    boolean zoned =
        (a.choice() instanceof Zone || b.choice() instanceof Zone) && (a.usual() || b.usual());
    return common || (breadth != Breadth.LIKELY && (usual || zoned));
  }
}

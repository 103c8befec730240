package dev.pawnpaths.sheet;

import dev.pawnpaths.board.TypedText;
import java.util.Locale;
import java.util.regex.Pattern;

/** The lines that are known by their words: settings, a judge's labels, JSON and drawn grids. */
final class Words {
  /** A longer line is a row, so no pattern in this package sees more than this. */
  static final int MAX_LENGTH = 1000;

  static final String HORSE = "(?:horses?|knights?|[马馬]|[骑騎]士|c ?[点點])";
  static final String SETTING =
      "(?:mod(?:ulo|ulus)?|remainder|blocked|obstacles?|avoid|障[碍礙]|取[模余]|[模余][数數])";

  /** A name beside its value. A name alone, as in {@code Obstacle course 2}, sets nothing. */
  private static final Pattern SETS =
      Pattern.compile(
          String.join(
              "|",
              "= ?\\(?\\d",
              "^(?:" + HORSE + "|[nmxy]|模|%)[在: ,;|\t(]*+\\d",
              "^method\\W++(?:auto|search|table|two.rows|one.row|formula)\\W*+$",
              "^(?:no|没有|沒有|[无無]) ?" + HORSE,
              // At most a short link, such as "is" or "为", stands between the two.
              word(SETTING) + "[^\\p{L}\\d]*+(?:(?:equals|等于|[a-z]{1,2}|\\p{L})[^\\p{L}\\d]*+)?\\d",
              "\\d *+取[模余]",
              // Further off, a value shows by its colon, or by being a point or a long number.
              word(SETTING) + ".*?(?:: *+\\d|\\d[ ,]++\\d|\\d{5}|\\de\\d)"));

  /** What titles often say, and headers and boards do not. It decides where a shape cannot. */
  private static final Pattern TITLE =
      word(
          "the|for|of|and|class|week|homework|tests?|data|boards|quiz|paths|作[业業]|[练練][习習]|[测測][试試]|[班卒]");

  private static final String LABEL =
      "(?:sample|example|(?:in|out)put|copy|[输輸][入出]|[样樣范範示]例|数据|复制|[ :#*\\[\\]])*+";
  private static final Pattern SAMPLE =
      Pattern.compile("(?=.*(?:put|[入出]))" + LABEL + "\\d*+" + LABEL);

  private static final Pattern JSON = Pattern.compile("\\[? *+\\{ *+(?:\"|$)|\\[ *+(?:[\\[\"]|$)");
  private static final Pattern GRID = Pattern.compile("(?=.*\\.)[.#*@xsgab ]{2,}+|0[01]++");

  private Words() {}

  /** Chinese has no spaces, so only a Latin word needs a gap at each end. */
  static Pattern word(String choices) {
    return Pattern.compile("(?<![a-z](?=[a-z]))(?:" + choices + ")(?!(?<=[a-z])[a-z])");
  }

  /** In ASCII and lower case, as the patterns expect. A line that is too long is empty. */
  static String plain(String line) {
    return line.length() > MAX_LENGTH ? "" : TypedText.plain(line).toLowerCase(Locale.ROOT);
  }

  static boolean hasLetter(String text) {
    return text.chars().anyMatch(Character::isLetter);
  }

  static boolean hasTitleWord(String line) {
    return TITLE.matcher(plain(line)).find();
  }

  /** Such as {@code modulus 7}, {@code p=7} or {@code 马在(3,3)}. */
  static boolean isSetting(String line) {
    return SETS.matcher(plain(line)).find();
  }

  static boolean isSampleLabel(String line) {
    return SAMPLE.matcher(plain(line)).matches();
  }

  static boolean isOutputLabel(String label) {
    return plain(label).contains("output") || label.contains("出");
  }

  static boolean startsJson(String line) {
    return JSON.matcher(plain(line)).lookingAt();
  }

  /** A row of a board that is drawn cell by cell, such as {@code ..#.} or {@code 0010}. */
  static boolean isGridRow(String line) {
    return GRID.matcher(plain(line)).matches();
  }
}

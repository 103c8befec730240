package dev.pawnpaths.diagnosis.repair;

import dev.pawnpaths.cpp.runtime.Finding;
import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.diagnosis.repair.Edit.Splice;
import dev.pawnpaths.diagnosis.trace.Outline;
import dev.pawnpaths.diagnosis.trace.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The edits that give a variable or an array a first value. */
final class Clearing {
  private Clearing() {}

  /** Braces come first, and memset is for an array whose size is no constant. */
  static List<Edit> of(Roles roles, List<Finding> findings) {
    Outline outline = roles.outline;
    List<List<Splice>> byValue = new ArrayList<>();
    List<List<Splice>> byCall = new ArrayList<>();
    for (Site site :
        findings.stream()
            .map(each -> outline.declaring(each.origin()))
            .filter(Objects::nonNull)
            .distinct()
            .toList()) {
      if (site.statement instanceof Declaration variable
          && variable.value() == null
          && !site.whole().equals(site)) {
        int end =
            outline
                .text
                .at(outline.text.next(outline.text.indexAt(variable.token().place()), ",", ";") - 1)
                .end();
        boolean isArray = !Site.lengths(variable).isEmpty();
        List<Splice> value =
            List.of(Splice.at(end, roles.layout.styled(isArray ? " = {0}" : " = 0")));
        byValue.add(value);
        byCall.add(
            isArray
                ? roles.layout.after(
                    site.whole(), "memset(%s, 0, sizeof(%<s));".formatted(site.word()))
                : value);
      }
    }
    return List.of(new Edit(Edit.Kind.CLEARING, byValue), new Edit(Edit.Kind.CLEARING, byCall));
  }
}

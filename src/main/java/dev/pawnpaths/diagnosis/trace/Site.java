package dev.pawnpaths.diagnosis.trace;

import dev.pawnpaths.cpp.syntax.Syntax.Declaration;
import dev.pawnpaths.cpp.syntax.Syntax.Expr;
import dev.pawnpaths.cpp.syntax.Syntax.FunctionText;
import dev.pawnpaths.cpp.syntax.Syntax.Stmt;
import dev.pawnpaths.cpp.syntax.Syntax.StructText;
import dev.pawnpaths.cpp.syntax.Syntax.TypeName;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement in its place in the tree. */
public final class Site {
  public final Stmt statement;
  public final @Nullable Site parent;
  public final List<Site> children = new ArrayList<>();

  /** The expressions of its own, such as an if's test, but not those of the statements in it. */
  public final List<Expr> heads = new ArrayList<>();

  /** Its heads and all their parts, each before its own parts. */
  public final List<Expr> expressions = new ArrayList<>();

  Site(Stmt statement, @Nullable Site parent) {
    this.statement = statement;
    this.parent = parent;
    List<@Nullable Stmt> inner = new ArrayList<>();
    if (statement instanceof Stmt.Block block) {
      inner.addAll(block.parts());
    } else if (statement instanceof Stmt.Namespace namespace) {
      inner.addAll(namespace.parts());
    } else if (statement instanceof StructText struct) {
      inner.addAll(struct.members());
    } else if (statement instanceof FunctionText function) {
      inner.addAll(function.parameters());
      inner.add(function.body());
    } else if (statement instanceof Stmt.If choice) {
      addHead(choice.test());
      inner.add(choice.then());
      inner.add(choice.otherwise());
    } else if (statement instanceof Stmt.Loop loop) {
      addHead(loop.test());
      addHead(loop.next());
      inner.add(loop.body());
    } else if (statement instanceof Stmt.ForEach each) {
      addHead(each.range());
      inner.add(each.item());
      inner.add(each.body());
    } else if (statement instanceof Stmt.Switch cases) {
      addHead(cases.value());
      inner.add(cases.body());
    } else if (statement instanceof Stmt.Evaluate evaluate) {
      addHead(evaluate.expression());
    } else if (statement instanceof Stmt.Jump jump) {
      addHead(jump.value());
    } else if (statement instanceof Declaration variable) {
      lengths(variable).forEach(this::addHead);
      addHead(variable.value());
    }
    expressions.forEach(each -> inner.add(each.lambda()));
    for (Stmt each : inner) {
      if (each != null) {
        children.add(new Site(each, this));
      }
    }
  }

  private void addHead(@Nullable Expr head) {
    if (head != null) {
      heads.add(head);
      addParts(head, expressions);
    }
  }

  private static void addParts(Expr expr, List<Expr> all) {
    all.add(expr);
    expr.parts().forEach(part -> addParts(part, all));
  }

  /** The expression and all its parts. */
  public static List<Expr> partsOf(Expr expr) {
    List<Expr> all = new ArrayList<>();
    addParts(expr, all);
    return all;
  }

  /** The lengths in an array's declaration, the first index's first. */
  public static List<Expr> lengths(Declaration variable) {
    List<Expr> lengths = new ArrayList<>();
    for (TypeName type = variable.type(); type.form() == TypeName.Form.ARRAY; type = type.part()) {
      if (type.size() != null) {
        lengths.add(type.size());
      }
    }
    return lengths;
  }

  /** Its keyword, its first word, or the name that it declares. */
  public String word() {
    return statement.token().text();
  }

  public int line() {
    return statement.token().line();
  }

  /** This and all the statements in it, in their order. */
  public List<Site> all() {
    List<Site> all = new ArrayList<>();
    addTo(all);
    return all;
  }

  private void addTo(List<Site> all) {
    all.add(this);
    children.forEach(child -> child.addTo(all));
  }

  /** The statements that hold it, the innermost first. */
  public List<Site> holders() {
    List<Site> holders = new ArrayList<>();
    for (Site each = parent; each != null; each = each.parent) {
      holders.add(each);
    }
    return holders;
  }

  public @Nullable Site function() {
    return holders().stream()
        .filter(each -> each.statement instanceof FunctionText)
        .findFirst()
        .orElse(null);
  }

  /** The innermost first. */
  public List<Site> loops() {
    return holders().stream().filter(Site::isLoop).toList();
  }

  public boolean isLoop() {
    return statement instanceof Stmt.Loop || statement instanceof Stmt.ForEach;
  }

  public boolean isBraces() {
    return statement instanceof Stmt.Block && word().equals("{");
  }

  /** The statement as it is written: a for with its first part, or a variable with its type. */
  public Site whole() {
    return parent != null && parent.statement instanceof Stmt.Block && !parent.isBraces()
        ? parent.whole()
        : this;
  }

  /** The if that decides whether it runs: one that holds it, or else one above it that jumps. */
  public @Nullable Site guard() {
    for (Site each = this; each.parent != null && !each.parent.isLoop(); each = each.parent) {
      if (each.parent.statement instanceof Stmt.If) {
        return each.parent;
      }
      List<Site> siblings = each.parent.children;
      for (int i = siblings.indexOf(each) - 1; i >= 0; i--) {
        if (siblings.get(i).statement instanceof Stmt.If
            && siblings.get(i).holds("continue|break|return")) {
          return siblings.get(i);
        }
      }
    }
    return null;
  }

  /** Whether it is, or holds, a jump with one of these keywords. */
  public boolean holds(String keywords) {
    return all().stream()
        .anyMatch(each -> each.statement instanceof Stmt.Jump && keywords.contains(each.word()));
  }
}

// Whether each local variable has a value wherever it is read: the Java Language Specification, chapter 16.
import { fail } from "../errors.ts";
import type { Expression, Statement, Switch, Variable } from "../syntax/tree.ts";

/** The variables that may still lack a value, a bit each. After a jump there are none, as nothing comes there. */
type Unset = bigint;

/** Checks a body that has been translated. */
export function checkAssignment(body: Statement): void {
  new Walk().statement(body, 0n);
}

class Walk {
  #bits = new Map<Variable | undefined, bigint>();
  #breaks = new Map<Statement | undefined, Unset>();
  #continues = new Map<Statement | undefined, Unset>();
  #yields = 0n;

  statement(statement: Statement, unset: Unset): Unset {
    return this.#through(statement, unset) | (this.#breaks.get(statement) ?? 0n);
  }

  #statements(statements: Statement[], unset: Unset): Unset {
    return statements.reduce((before, statement) => this.statement(statement, before), unset);
  }

  #through(statement: Statement, unset: Unset): Unset {
    switch (statement.kind) {
      case "block":
        return this.#statements(statement.body, unset);
      case "variables":
        for (const variable of statement.variables) {
          const bit = 1n << BigInt(this.#bits.size);
          this.#bits.set(variable, bit);
          unset = variable.value ? this.#value(variable.value, unset | bit) & ~bit : unset | bit;
        }
        return unset;
      case "expression":
        return this.#value(statement.expression, unset);
      case "construct":
        return this.#values(statement.args, unset);
      case "if": {
        const [yes, no] = this.#test(statement.test, unset);
        return this.statement(statement.then, yes) |
          (statement.otherwise ? this.statement(statement.otherwise, no) : no);
      }
      case "for": {
        unset = this.#statements(statement.start, unset);
        const [yes, no] = statement.test ? this.#test(statement.test, unset) : [unset, 0n];
        this.#values(statement.updates, this.#round(statement, yes));
        return no;
      }
      case "do":
        return this.#test(statement.test, this.#round(statement, unset))[1];
      case "each":
        this.#round(statement, unset = this.#value(statement.items, unset));
        return unset;
      case "cases":
        return this.#cases(statement, unset, statement.cases.some(({ labels }) => !labels.length));
      case "labelled":
        return this.statement(statement.body, unset);
      case "break":
      case "continue": {
        const jumps = statement.kind === "break" ? this.#breaks : this.#continues;
        jumps.set(statement.target, (jumps.get(statement.target) ?? 0n) | unset);
        return 0n;
      }
      case "return":
      case "throw":
      case "yield":
        if (statement.value) unset = this.#value(statement.value, unset);
        if (statement.kind === "yield") this.#yields |= unset;
        return 0n;
      case "try": {
        const after = [statement, ...statement.catches].reduce(
          (all, { body }) => all | this.statement(body, unset),
          0n,
        );
        return statement.finally ? after & this.statement(statement.finally, unset) : after;
      }
      default:
        return unset;
    }
  }

  #round(loop: Statement<"for" | "do" | "each">, unset: Unset): Unset {
    return this.statement(loop.body, unset) | (this.#continues.get(loop) ?? 0n);
  }

  #cases({ subject, cases }: Switch, unset: Unset, coversAll: boolean): Unset {
    unset = this.#value(subject, unset);
    let falling = 0n, done = coversAll ? 0n : unset;
    for (const { body, arrow } of cases) {
      const after = this.#statements(body, unset | falling);
      if (arrow) done |= after;
      else falling = after;
    }
    return done | falling;
  }

  /** What is unset when the test is true, and when it is false. */
  #test(test: Expression, unset: Unset): [Unset, Unset] {
    if (typeof test.constant === "boolean") return test.constant ? [unset, 0n] : [0n, unset];
    if (test.kind === "unary" && test.operator === "!") {
      return this.#test(test.operand, unset).reverse() as [Unset, Unset];
    }
    if (test.kind === "conditional") {
      const [yes, no] = this.#test(test.test, unset),
        a = this.#test(test.then, yes),
        b = this.#test(test.otherwise, no);
      return [a[0] | b[0], a[1] | b[1]];
    }
    if (test.kind === "binary" && (test.operator === "&&" || test.operator === "||")) {
      const [yes, no] = this.#test(test.left, unset), right = this.#test(test.right, test.operator === "&&" ? yes : no);
      return test.operator === "&&" ? [right[0], no | right[1]] : [yes | right[0], right[1]];
    }
    const after = this.#parts(test, unset);
    return [after, after];
  }

  #value(expression: Expression, unset: Unset): Unset {
    const [yes, no] = this.#test(expression, unset);
    return yes | no;
  }

  #values(expressions: (Expression | undefined)[], unset: Unset): Unset {
    return expressions.reduce((before, each) => each ? this.#value(each, before) : before, unset);
  }

  #parts(expression: Expression, unset: Unset): Unset {
    switch (expression.kind) {
      case "name":
        if (!(unset & (this.#bits.get(expression.variable) ?? 0n))) return unset;
        return fail(expression.at, `${expression.name} might not have a value yet; give it one where it is declared`);
      case "assign": {
        const { target, value, operator } = expression;
        if (operator || target.kind !== "name") return this.#values([target, value], unset);
        return this.#value(value, unset) & ~(this.#bits.get(target.variable) ?? 0n);
      }
      case "switch": {
        const outer = this.#yields;
        this.#yields = 0n;
        const after = this.#cases(expression, unset, true) | this.#yields;
        this.#yields = outer;
        return after;
      }
      case "lambda":
        if (expression.body.kind === "block") this.statement(expression.body, unset);
        else this.#value(expression.body, unset);
        return unset;
      default:
        return this.#values(operandsOf(expression), unset);
    }
  }
}

/** The parts of an expression that are always evaluated, in order. */
function operandsOf(expression: Expression): (Expression | undefined)[] {
  if ("operand" in expression) return [expression.operand];
  switch (expression.kind) {
    case "field":
    case "update":
    case "reference":
      return [expression.target];
    case "index":
      return [expression.array, expression.index];
    case "call":
      return [expression.target, ...expression.args];
    case "new":
      return [expression.outer, ...expression.args];
    case "newArray":
      return [...expression.sizes, expression.items];
    case "items":
      return expression.items;
    case "binary":
      return [expression.left, expression.right];
    default:
      return [];
  }
}

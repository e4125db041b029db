// Whether each local variable has a value wherever it is read: the Java Language Specification, chapter 16.
import { fail } from "../errors.ts";
import type { Expression, Statement, Switch, Variable } from "../syntax/tree.ts";
import { hasDefault } from "./completion.ts";

/** The variables that may still lack a value, a bit each. */
type Unset = bigint;

/** What is unset after a test, by its outcome. */
interface Outcomes {
  ifTrue: Unset;
  ifFalse: Unset;
}

/** Also what is unset after a jump, as nothing comes there. */
const NONE: Unset = 0n;

/** Checks a body that has been translated. */
export function checkAssignment(body: Statement): void {
  new AssignmentCheck().afterStatement(body, NONE);
}

/** Each method is given what is unset before a piece of code, and returns what is unset after it. */
class AssignmentCheck {
  readonly #bits = new Map<Variable | undefined, bigint>();
  /** What is unset where a `break` or a `continue` jumps from, by the statement that it aims at. */
  readonly #breaks = new Map<Statement | undefined, Unset>();
  readonly #continues = new Map<Statement | undefined, Unset>();
  #yields = NONE;

  afterStatement(statement: Statement, unset: Unset): Unset {
    return this.#atEndOf(statement, unset) | (this.#breaks.get(statement) ?? NONE);
  }

  #afterStatements(statements: Statement[], unset: Unset): Unset {
    return statements.reduce((before, statement) => this.afterStatement(statement, before), unset);
  }

  #atEndOf(statement: Statement, unset: Unset): Unset {
    switch (statement.kind) {
      case "block":
        return this.#afterStatements(statement.body, unset);
      case "variables":
        return statement.variables.reduce((before, variable) => this.#afterDeclaring(variable, before), unset);
      case "expression":
        return this.#afterValue(statement.expression, unset);
      case "construct":
        return this.#afterValues(statement.args, unset);
      case "if": {
        const { ifTrue, ifFalse } = this.#afterTest(statement.test, unset);
        const afterThen = this.afterStatement(statement.then, ifTrue);
        return afterThen | (statement.otherwise ? this.afterStatement(statement.otherwise, ifFalse) : ifFalse);
      }
      case "for":
      case "do":
      case "each":
        return this.#afterLoop(statement, unset);
      case "cases":
        return this.#afterCases(statement, unset, hasDefault(statement));
      case "labelled":
        return this.afterStatement(statement.body, unset);
      case "break":
      case "continue": {
        const jumps = statement.kind === "break" ? this.#breaks : this.#continues;
        jumps.set(statement.target, (jumps.get(statement.target) ?? NONE) | unset);
        return NONE;
      }
      case "return":
      case "throw":
      case "yield": {
        const atJump = this.#afterValues([statement.value], unset);
        if (statement.kind === "yield") this.#yields |= atJump;
        return NONE;
      }
      case "try": {
        const bodies = [statement, ...statement.catches].map(({ body }) => this.afterStatement(body, unset));
        const afterAny = bodies.reduce((all, each) => all | each);
        return statement.finally ? afterAny & this.afterStatement(statement.finally, unset) : afterAny;
      }
      default:
        return unset;
    }
  }

  #afterDeclaring(variable: Variable, unset: Unset): Unset {
    const bit = 1n << BigInt(this.#bits.size);
    this.#bits.set(variable, bit);
    return variable.value ? this.#afterValue(variable.value, unset | bit) & ~bit : unset | bit;
  }

  #afterLoop(loop: Statement<"for" | "do" | "each">, unset: Unset): Unset {
    const afterRound = (before: Unset): Unset =>
      this.afterStatement(loop.body, before) | (this.#continues.get(loop) ?? NONE);
    if (loop.kind === "do") return this.#afterTest(loop.test, afterRound(unset)).ifFalse;
    if (loop.kind === "each") {
      const afterItems = this.#afterValue(loop.items, unset);
      afterRound(afterItems);
      return afterItems;
    }
    const started = this.#afterStatements(loop.start, unset);
    const { ifTrue, ifFalse } = loop.test ? this.#afterTest(loop.test, started) : { ifTrue: started, ifFalse: NONE };
    this.#afterValues(loop.updates, afterRound(ifTrue));
    return ifFalse;
  }

  #afterCases({ subject, cases }: Switch, unset: Unset, coversAll: boolean): Unset {
    const atLabels = this.#afterValue(subject, unset);
    let fallingThrough = NONE;
    let atEnd = coversAll ? NONE : atLabels;
    for (const { body, hasArrow } of cases) {
      const after = this.#afterStatements(body, atLabels | fallingThrough);
      if (hasArrow) atEnd |= after;
      else fallingThrough = after;
    }
    return atEnd | fallingThrough;
  }

  #afterTest(test: Expression, unset: Unset): Outcomes {
    if (test.constant === true) return { ifTrue: unset, ifFalse: NONE };
    if (test.constant === false) return { ifTrue: NONE, ifFalse: unset };
    if (test.kind === "unary" && test.operator === "!") {
      const { ifTrue, ifFalse } = this.#afterTest(test.operand, unset);
      return { ifTrue: ifFalse, ifFalse: ifTrue };
    }
    if (test.kind === "conditional") {
      const choice = this.#afterTest(test.test, unset);
      const then = this.#afterTest(test.then, choice.ifTrue);
      const otherwise = this.#afterTest(test.otherwise, choice.ifFalse);
      return { ifTrue: then.ifTrue | otherwise.ifTrue, ifFalse: then.ifFalse | otherwise.ifFalse };
    }
    if (test.kind === "binary" && test.operator === "&&") {
      const left = this.#afterTest(test.left, unset);
      const right = this.#afterTest(test.right, left.ifTrue);
      return { ifTrue: right.ifTrue, ifFalse: left.ifFalse | right.ifFalse };
    }
    if (test.kind === "binary" && test.operator === "||") {
      const left = this.#afterTest(test.left, unset);
      const right = this.#afterTest(test.right, left.ifFalse);
      return { ifTrue: left.ifTrue | right.ifTrue, ifFalse: right.ifFalse };
    }
    const after = this.#afterParts(test, unset);
    return { ifTrue: after, ifFalse: after };
  }

  #afterValue(expression: Expression, unset: Unset): Unset {
    const { ifTrue, ifFalse } = this.#afterTest(expression, unset);
    return ifTrue | ifFalse;
  }

  #afterValues(expressions: (Expression | undefined)[], unset: Unset): Unset {
    return expressions.reduce((before, each) => each ? this.#afterValue(each, before) : before, unset);
  }

  #afterParts(expression: Expression, unset: Unset): Unset {
    switch (expression.kind) {
      case "name":
        if ((unset & this.#bitOf(expression)) === NONE) return unset;
        return fail(expression.at, `${expression.name} might not have a value yet; give it one where it is declared`);
      case "assign": {
        const { target, value, operator } = expression;
        if (operator || target.kind !== "name") return this.#afterValues([target, value], unset);
        return this.#afterValue(value, unset) & ~this.#bitOf(target);
      }
      case "switch": {
        const outerYields = this.#yields;
        this.#yields = NONE;
        const after = this.#afterCases(expression, unset, true) | this.#yields;
        this.#yields = outerYields;
        return after;
      }
      case "lambda":
        if (expression.body.kind === "block") this.afterStatement(expression.body, unset);
        else this.#afterValue(expression.body, unset);
        return unset;
      default:
        return this.#afterValues(operandsOf(expression), unset);
    }
  }

  #bitOf({ variable }: Expression<"name">): bigint {
    return this.#bits.get(variable) ?? NONE;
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

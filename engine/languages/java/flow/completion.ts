// Whether a statement can run on to the next, by the rules of the Java Language Specification, 14.22.
import { fail } from "../errors.ts";
import type { Case, Expression, Statement, Switch } from "../syntax/tree.ts";

/** Whether the statement, which has been translated, can end other than by a jump. */
export function completes(statement: Statement): boolean {
  if (statement.isLeft) return true;
  switch (statement.kind) {
    case "block":
      return allComplete(statement.body);
    case "if":
      return !statement.otherwise || completes(statement.then) || completes(statement.otherwise);
    case "for":
      return !isAlwaysTrue(statement.test);
    case "do":
      return (completes(statement.body) || !!statement.isRepeated) && !isAlwaysTrue(statement.test);
    case "labelled":
      return completes(statement.body);
    case "cases":
      return !hasDefault(statement) || !!findOpenEnd(statement);
    case "try":
      return (completes(statement.body) || statement.catches.some(({ body }) => completes(body))) &&
        (!statement.finally || completes(statement.finally));
    default:
      return !["break", "continue", "return", "yield", "throw"].includes(statement.kind);
  }
}

export function hasDefault({ cases }: Switch): boolean {
  return cases.some(({ labels }) => !labels.length);
}

/** A case that can run on to the end of its switch. */
export function findOpenEnd({ cases }: Switch): Case | undefined {
  return cases.find((each) => (each.hasArrow || each === cases.at(-1)) && allComplete(each.body));
}

/** Only the last needs asking, as `checkReachable` has vouched for the others. */
function allComplete(statements: Statement[]): boolean {
  return !statements.length || completes(statements[statements.length - 1]);
}

export function checkReachable(statement: Statement, previous: Statement | undefined): void {
  if (previous && !completes(previous)) {
    fail(statement.at, "this statement can never be reached, as the code before it always returns, jumps or loops");
  }
}

function isAlwaysTrue(test: Expression | undefined): boolean {
  return !test || test.constant === true;
}

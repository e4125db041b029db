// Statements in a row, and the jumps out of them.
import { fail } from "../errors.ts";
import { checkReachable } from "../flow/completion.ts";
import type { Local } from "../model/model.ts";
import type { Statement } from "../syntax/tree.ts";
import { type Context, nested, withTemporaries } from "./context.ts";

export function translateStatement(statement: Statement, context: Context): string {
  const mark = statement.kind === "block" ? "" : context.compilation.origins.mark(statement.at);
  return mark + withTemporaries(context, (inner) => context.dispatchStatement(statement, inner, false));
}

/** With `hoists`, the variables that the statements declare are left among the context's temporaries. */
export function translateStatements(statements: Statement[], context: Context, hoists = false): string {
  return statements.map((statement, index) => {
    checkReachable(statement, statements[index - 1]);
    if (!hoists) return translateStatement(statement, context);
    return context.compilation.origins.mark(statement.at) + context.dispatchStatement(statement, context, true);
  }).join("");
}

/** Translates the body of an `if` or a loop, which sees these pattern variables. */
export function translateBody(body: Statement, context: Context, bound?: Local[]): string {
  const js = translateStatement(body, nested(context, bound));
  return body.kind === "block" ? js : `{ ${js} }`;
}

/** Translates a statement that jumps can aim at, and labels it if one does. */
export function asJumpTarget(statement: Statement, context: Context, work: (inner: Context) => string): string {
  const label = context.compilation.freshName();
  const code = work({ ...context, targets: [...context.targets, { statement, label }] });
  return statement.isLeft || statement.isRepeated ? `${label}: ${code}` : code;
}

export function translateJump(jump: Statement<"break" | "continue">, { targets }: Context): string {
  const aim = jump.label ? labelledTarget(jump, targets) : nearestTarget(jump, targets);
  if (jump.kind === "break") aim.isLeft = true;
  else aim.isRepeated = true;
  jump.target = aim;
  return `${jump.kind} ${targets.find(({ statement }) => statement === aim)!.label};`;
}

function nearestTarget({ kind, at }: Statement<"break" | "continue">, targets: Context["targets"]): Statement {
  const found = targets.findLast(({ statement }) =>
    isLoop(statement) || (kind === "break" && statement.kind === "cases")
  );
  return found?.statement ?? fail(at, `${kind} must be inside a loop${kind === "break" ? " or a switch" : ""}`);
}

function labelledTarget({ kind, label, at }: Statement<"break" | "continue">, targets: Context["targets"]): Statement {
  const found = targets.findLast(({ statement }) => statement.kind === "labelled" && statement.label === label);
  let aim = found?.statement ?? fail(at, `there is no label ${label} around this`);
  if (kind === "break") return aim;
  while (aim.kind === "labelled") aim = aim.body;
  return isLoop(aim) ? aim : fail(at, `${label} is not the label of a loop`);
}

function isLoop({ kind }: Statement): boolean {
  return kind === "for" || kind === "do" || kind === "each";
}

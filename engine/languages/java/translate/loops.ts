import { fail } from "../errors.ts";
import { libraryClass, libraryType } from "../library/mod.ts";
import { resolveType } from "../model/names.ts";
import { isArray, type Type, viewAs } from "../model/types.ts";
import type { Statement } from "../syntax/tree.ts";
import { type Context, declareLocal, nested } from "./context.ts";
import { article, coerce } from "./conversions.ts";
import { translate, translateTest } from "./expressions.ts";
import { introduce, translateAction, translateBody, translateStatements } from "./statements.ts";

/** Translates a statement that jumps can aim at, and labels it if one does. */
export function asTarget(statement: Statement, context: Context, translate: (inner: Context) => string): string {
  const js = context.unit.freshName(),
    code = translate({ ...context, targets: [...context.targets, { statement, js }] });
  return statement.left || statement.repeated ? `${js}: ${code}` : code;
}

export function translateJump(jump: Statement<"break" | "continue">, { targets }: Context): string {
  const { kind, label, at } = jump;
  let index = targets.findLastIndex(({ statement }) =>
    label
      ? statement.kind === "labelled" && statement.label === label
      : isLoop(statement) || kind === "break" && statement.kind === "cases"
  );
  if (index < 0) {
    fail(
      at,
      label
        ? `there is no label ${label} around this`
        : `${kind} must be inside a loop${kind === "break" ? " or a switch" : ""}`,
    );
  }
  for (let { statement } = targets[index]; kind === "continue" && !isLoop(statement); { statement } = targets[index]) {
    const body = statement.kind === "labelled" && statement.body;
    if (targets[++index]?.statement !== body) fail(at, `${label} is not the label of a loop`);
  }
  const { statement, js } = targets[index];
  statement[kind === "break" ? "left" : "repeated"] = true;
  jump.target = statement;
  return `${kind} ${js};`;
}

function isLoop({ kind }: Statement): boolean {
  return kind === "for" || kind === "do" || kind === "each";
}

export function translateLoop(loop: Statement<"for" | "do" | "each">, outer: Context): string {
  const context = nested(outer), { origins } = context.unit;
  if (loop.kind === "each") return asTarget(loop, context, (inner) => translateEach(loop, inner));
  if (loop.kind === "do") {
    return asTarget(
      loop,
      context,
      (inner) =>
        `do ${translateBody(loop.body, inner)}${origins.mark(loop.test.at)}while (${
          translateTest(loop.test, inner).js
        });`,
    );
  }
  const start = translateStatements(loop.start, context), test = loop.test && translateTest(loop.test, context);
  const code = asTarget(loop, nested(context, test?.whenTrue), (inner) => {
    const updates = loop.updates.map((update) => translateAction(update, inner));
    return `for (; ${test?.js ?? ""}; ${updates.join(", ")}) ${translateBody(loop.body, inner)}`;
  });
  if (!loop.left) introduce(test?.whenFalse, outer);
  return start ? `{${start} ${code} }` : code;
}

function translateEach({ variable, items, body }: Statement<"each">, context: Context): string {
  const { type, js } = translate(items, context), all = context.unit.freshName(), index = context.unit.freshName();
  const iterable = viewAs(type, libraryClass("Iterable"));
  if (!isArray(type) && !iterable) fail(items.at, `this loop needs an array or a collection, not ${article(type)}`);
  const element: Type = isArray(type) ? type.element : iterable!.args[0] ?? libraryType("Object");
  const local = declareLocal(
    variable,
    variable.type!.name === "var" ? element : resolveType(variable.type!, context.scope),
    context,
  );
  const item = coerce({ type: element, js: iterable ? `${all}.next()` : `${all}[${index}]` }, local.type, items.at);
  const heading = iterable
    ? `const ${all} = ${js}.iterator(); ${all}.hasNext();`
    : `let ${all} = ${js}, ${index} = 0; ${index} < ${all}.length; ${index}++`;
  return `for (${heading}) { let ${local.js} = ${item.js}; ${translateBody(body, context)} }`;
}

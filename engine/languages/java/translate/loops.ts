import { fail } from "../errors.ts";
import { libraryClass, libraryType } from "../library/mod.ts";
import type { Type } from "../model/model.ts";
import { resolveType } from "../model/names.ts";
import { article, isArray, viewAs } from "../model/types.ts";
import type { Statement } from "../syntax/tree.ts";
import { translateAction } from "./assignments.ts";
import { asJumpTarget, translateBody, translateStatements } from "./blocks.ts";
import { type Context, declareLocal, introduce, nested, translate, translateTest } from "./context.ts";
import { coerce } from "./conversions.ts";

export function translateFor(loop: Statement<"for">, outer: Context): string {
  const context = nested(outer);
  const start = translateStatements(loop.start, context);
  const test = loop.test && translateTest(loop.test, context);
  const code = asJumpTarget(loop, nested(context, test?.whenTrue), (inner) => {
    const updates = loop.updates.map((update) => translateAction(update, inner));
    return `for (; ${test?.js ?? ""}; ${updates.join(", ")}) ${translateBody(loop.body, inner)}`;
  });
  if (!loop.isLeft) introduce(test?.whenFalse, outer);
  return start ? `{${start} ${code} }` : code;
}

export function translateDo(loop: Statement<"do">, outer: Context): string {
  return asJumpTarget(loop, nested(outer), (context) => {
    const body = translateBody(loop.body, context);
    const test = translateTest(loop.test, context);
    return `do ${body}${context.compilation.origins.mark(loop.test.at)}while (${test.js});`;
  });
}

export function translateEach(loop: Statement<"each">, outer: Context): string {
  return asJumpTarget(loop, nested(outer), (context) => {
    const { variable, items, body } = loop;
    const { heading, item, type } = walkOver(loop, context);
    const declared = variable.type!.name === "var" ? type : resolveType(variable.type!, context.scope);
    const local = declareLocal(variable, declared, context);
    const { js } = coerce({ type, js: item }, declared, items.at);
    return `for (${heading}) { let ${local.js} = ${js}; ${translateBody(body, context)} }`;
  });
}

/** The heading of a loop over an array or a collection, and the code and type of each item. */
function walkOver({ items }: Statement<"each">, context: Context): { heading: string; item: string; type: Type } {
  const { type, js } = translate(items, context);
  const all = context.compilation.freshName();
  if (isArray(type)) {
    const index = context.compilation.freshName();
    const heading = `let ${all} = ${js}, ${index} = 0; ${index} < ${all}.length; ${index}++`;
    return { heading, item: `${all}[${index}]`, type: type.element };
  }
  const iterable = viewAs(type, libraryClass("Iterable")) ??
    fail(items.at, `this loop needs an array or a collection, not ${article(type)}`);
  const heading = `const ${all} = ${js}.iterator(); ${all}.hasNext();`;
  return { heading, item: `${all}.next()`, type: iterable.args[0] ?? libraryType("Object") };
}

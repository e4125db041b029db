import { fail, refuse } from "../errors.ts";
import { checkReachable, completes } from "../flow/completion.ts";
import { libraryType } from "../library/mod.ts";
import { resolveType } from "../model/names.ts";
import type { Local } from "../model/scope.ts";
import { isSubtype, show } from "../model/types.ts";
import type { Expression, Statement, Variable } from "../syntax/tree.ts";
import { translateUpdate } from "./assignments.ts";
import { nonNull } from "./calls.ts";
import { typeTest } from "./casts.ts";
import { inlineClass } from "./classes.ts";
import { canBeConstant } from "./constants.ts";
import { type Context, declareLocal, nested, withTemporaries } from "./context.ts";
import { article } from "./conversions.ts";
import { declareClass } from "./creation.ts";
import { translate, translateAs, translateTest } from "./expressions.ts";
import { asTarget, translateJump, translateLoop } from "./loops.ts";
import { commonSupertype } from "./results.ts";
import { translateSwitch } from "./switches.ts";

/** With `hoists`, the variables that the statements declare are left among the context's temporaries. */
export function translateStatements(statements: Statement[], context: Context, hoists = false): string {
  return statements.map((statement, index) => {
    checkReachable(statement, statements[index - 1]);
    if (!hoists) return translateStatement(statement, context);
    return context.unit.origins.mark(statement.at) + dispatch(statement, context, true);
  }).join("");
}

export function translateStatement(statement: Statement, context: Context): string {
  const mark = statement.kind === "block" ? "" : context.unit.origins.mark(statement.at);
  return mark + withTemporaries(context, (inner) => dispatch(statement, inner, false));
}

/** Translates the body of an `if` or a loop, which sees these pattern variables. */
export function translateBody(body: Statement, context: Context, bound?: Local[]): string {
  const js = translateStatement(body, nested(context, bound));
  return body.kind === "block" ? js : `{ ${js} }`;
}

/** Translates an expression whose value is not used. */
export function translateAction(expression: Expression, context: Context): string {
  return (expression.kind === "update" ? translateUpdate(expression, context, false) : translate(expression, context))
    .js;
}

/** Puts pattern variables in scope for the rest of the block. */
export function introduce(bound: Local[] | undefined, { scope }: Context): void {
  for (const local of bound ?? []) scope.locals.set(local.declaration.name, local);
}

function dispatch(statement: Statement, context: Context, hoists: boolean): string {
  const { at } = statement;
  switch (statement.kind) {
    case "block":
      return `{${translateStatements(statement.body, nested(context))} }`;
    case "variables":
      return statement.variables.map((variable) => translateVariable(variable, context, hoists)).join(" ");
    case "declaration": {
      const declared = declareClass(statement.declaration, context);
      context.scope.types.set(declared.name, declared.raw);
      return declared.isInline ? `const ${declared.js} = ${inlineClass(declared, context.unit)};` : "";
    }
    case "expression":
      return `${translateAction(statement.expression, context)};`;
    case "if":
      return translateIf(statement, context);
    case "for":
    case "do":
    case "each":
      return translateLoop(statement, context);
    case "cases":
      return translateSwitch(statement, context);
    case "labelled":
      return asTarget(statement, context, (inner) => translateBody(statement.body, inner));
    case "break":
    case "continue":
      return translateJump(statement, context);
    case "return":
    case "yield":
      return translateResult(statement, context);
    case "throw":
      return `throw ${nonNull(translateAs(statement.value, libraryType("Throwable"), context).js)};`;
    case "try":
      return translateTry(statement, context);
    case "construct":
      return fail(at, `${statement.target}(…) must be the first statement of a constructor`);
    case "unsupported":
      refuse(at, statement.feature);
  }
}

function translateVariable(variable: Variable, context: Context, hoists: boolean): string {
  const { type: name, value, at } = variable;
  const inferred = name!.name === "var" ? value && translate(value, context) : undefined;
  if (name!.name === "var" && (!inferred || inferred.type === "null" || inferred.type === "void")) {
    fail(at, "var needs a first value that gives its type");
  }
  const local = declareLocal(variable, inferred?.type ?? resolveType(name!, context.scope), context);
  const first = inferred ?? (value && translateAs(value, local.type, context));
  if (variable.final && canBeConstant(local.type)) local.constant = first?.constant;
  if (hoists) context.temporaries.push(local.js);
  return `${hoists ? "" : "let "}${local.js}${first ? ` = ${first.js}` : ""};`;
}

function translateIf({ test, then, otherwise }: Statement<"if">, context: Context): string {
  const { js, whenTrue, whenFalse } = translateTest(test, context), yes = translateBody(then, context, whenTrue);
  const no = otherwise ? ` else ${translateBody(otherwise, context, whenFalse)}` : "";
  if (whenFalse?.length && !completes(then)) introduce(whenFalse, context);
  if (whenTrue?.length && otherwise && !completes(otherwise)) introduce(whenTrue, context);
  return `if (${js}) ${yes}${no}`;
}

/** A `switch` that has a value is a function, so `yield` is a `return` too. */
function translateResult({ kind, value, at }: Statement<"return" | "yield">, context: Context): string {
  const results = kind === "return" ? context.returns : context.yields;
  if (!results) fail(at, `${kind} cannot be used here`);
  const { target } = results;
  if (value && target === "void") fail(at, "this method is void, so its return cannot have a value");
  if (!value && target !== "void") fail(at, `this return needs ${target ? article(target) : "a value"}`);
  if (!value) return context.method?.name === "new" ? "return this;" : "return;";
  return `return ${results.add(translate(value, context, target), value.at, context.unit)};`;
}

function translateTry(statement: Statement<"try">, context: Context): string {
  const body = translateBody(statement.body, context), error = context.unit.freshName();
  const branches = statement.catches.map(({ types: names, variable, body }) => {
    const inner = nested(context), types = names.map((name) => resolveType(name, inner.scope));
    const wrong = types.find((type) => !isSubtype(type, libraryType("Throwable")));
    if (wrong) fail(variable.at, `${show(wrong)} is not an exception`);
    const local = declareLocal(variable, types.reduce(commonSupertype), inner);
    const test = types.map((type) => typeTest(error, type, inner)).join(" || ");
    return `if (${test}) { let ${local.js} = ${error}; ${translateBody(body, inner)} } else `;
  }).join("");
  return `try ${body}` +
    (branches && ` catch (${error}) { ${error} = $.caught(${error}); ${branches}throw ${error}; }`) +
    (statement.finally ? ` finally ${translateBody(statement.finally, context)}` : "");
}

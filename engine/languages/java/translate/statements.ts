import { fail, refuse } from "../errors.ts";
import { completes } from "../flow/completion.ts";
import { libraryType } from "../library/mod.ts";
import { resolveType } from "../model/names.ts";
import { article, isSubtype, show } from "../model/types.ts";
import type { Catch, Statement, Variable } from "../syntax/tree.ts";
import { translateAction } from "./assignments.ts";
import { asJumpTarget, translateBody, translateJump, translateStatements } from "./blocks.ts";
import { typeTest } from "./casts.ts";
import { inlineClass } from "./classes.ts";
import { canBeConstant } from "./constants.ts";
import { type Context, declareLocal, introduce, nested, translate, translateAs, translateTest } from "./context.ts";
import { nonNull } from "./conversions.ts";
import { declareLocalClass } from "./creation.ts";
import { translateDo, translateEach, translateFor } from "./loops.ts";
import { commonSupertype } from "./results.ts";
import { translateSwitch } from "./switches.ts";
import type { Value } from "./value.ts";

export function dispatchStatement(statement: Statement, context: Context, hoists: boolean): string {
  switch (statement.kind) {
    case "block":
      return `{${translateStatements(statement.body, nested(context))} }`;
    case "variables":
      return statement.variables.map((variable) => translateLocal(variable, context, hoists)).join(" ");
    case "declaration":
      return translateLocalClass(statement, context);
    case "expression":
      return `${translateAction(statement.expression, context)};`;
    case "if":
      return translateIf(statement, context);
    case "for":
      return translateFor(statement, context);
    case "do":
      return translateDo(statement, context);
    case "each":
      return translateEach(statement, context);
    case "cases":
      return translateSwitch(statement, context);
    case "labelled":
      return asJumpTarget(statement, context, (inner) => translateBody(statement.body, inner));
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
      return fail(statement.at, `${statement.target}(…) must be the first statement of a constructor`);
    case "unsupported":
      return refuse(statement.at, statement.feature);
  }
}

function translateLocal(variable: Variable, context: Context, hoists: boolean): string {
  const inferred = variable.type!.name === "var" ? valueOfVar(variable, context) : undefined;
  const local = declareLocal(variable, inferred?.type ?? resolveType(variable.type!, context.scope), context);
  const first = inferred ?? (variable.value && translateAs(variable.value, local.type, context));
  if (variable.isFinal && canBeConstant(local.type)) local.constant = first?.constant;
  if (hoists) context.temporaries.push(local.js);
  return `${hoists ? "" : "let "}${local.js}${first ? ` = ${first.js}` : ""};`;
}

function valueOfVar({ value, at }: Variable, context: Context): Value {
  const first = value && translate(value, context);
  if (!first || first.type === "null" || first.type === "void") fail(at, "var needs a first value that gives its type");
  return first;
}

function translateLocalClass({ declaration }: Statement<"declaration">, context: Context): string {
  const declared = declareLocalClass(declaration, context);
  context.scope.types.set(declared.name, declared.raw);
  return declared.isInline ? `const ${declared.js} = ${inlineClass(declared, context)};` : "";
}

function translateIf({ test, then, otherwise }: Statement<"if">, context: Context): string {
  const { js, whenTrue, whenFalse } = translateTest(test, context);
  const yes = translateBody(then, context, whenTrue);
  const no = otherwise ? ` else ${translateBody(otherwise, context, whenFalse)}` : "";
  if (whenFalse?.length && !completes(then)) introduce(whenFalse, context);
  if (whenTrue?.length && otherwise && !completes(otherwise)) introduce(whenTrue, context);
  return `if (${js}) ${yes}${no}`;
}

function translateResult({ kind, value, at }: Statement<"return" | "yield">, context: Context): string {
  const results = (kind === "return" ? context.returns : context.yields) ?? fail(at, `${kind} cannot be used here`);
  const { target } = results;
  if (value && target === "void") fail(at, "this method is void, so its return cannot have a value");
  if (!value && target !== "void") fail(at, `this return needs ${target ? article(target) : "a value"}`);
  if (!value) return context.method?.isConstructor ? "return this;" : "return;";
  return `return ${results.add(translate(value, context, target), value.at, context.compilation)};`;
}

function translateTry(statement: Statement<"try">, context: Context): string {
  const error = context.compilation.freshName();
  const body = translateBody(statement.body, context);
  const branches = statement.catches.map((clause) => `${translateCatch(clause, error, nested(context))} else `).join(
    "",
  );
  const catching = branches && ` catch (${error}) { ${error} = $.caught(${error}); ${branches}throw ${error}; }`;
  const ending = statement.finally ? ` finally ${translateBody(statement.finally, context)}` : "";
  return `try ${body}${catching}${ending}`;
}

function translateCatch({ types: written, variable, body }: Catch, error: string, context: Context): string {
  const types = written.map((name) => resolveType(name, context.scope));
  const wrong = types.find((type) => !isSubtype(type, libraryType("Throwable")));
  if (wrong) fail(variable.at, `${show(wrong)} is not an exception`);
  const local = declareLocal(variable, types.reduce(commonSupertype), context);
  const test = types.map((type) => typeTest(error, type, context)).join(" || ");
  return `if (${test}) { let ${local.js} = ${error}; ${translateBody(body, context)} }`;
}

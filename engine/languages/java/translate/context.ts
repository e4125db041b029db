import { fail, type Place } from "../errors.ts";
import type { Local, Method, Scope, Type } from "../model/model.ts";
import type { Expression, Statement, Variable } from "../syntax/tree.ts";
import type { Compilation } from "./compilation.ts";
import { coerce } from "./conversions.ts";
import type { Results } from "./results.ts";
import type { Value } from "./value.ts";

/**
 * What all translating shares. Expressions, statements and classes lie inside each other, so the file for one kind
 * reaches the others through this, and not by importing them.
 */
export interface ProgramContext {
  compilation: Compilation;
  dispatchExpression(expression: Expression, context: Context, target?: Type): Value;
  /** With `hoists`, the variables that it declares are left among the context's temporaries. */
  dispatchStatement(statement: Statement, context: Context, hoists: boolean): string;
}

/** Where a piece of code stands. */
export interface Context extends ProgramContext {
  scope: Scope;
  /** The JavaScript variables to declare before the present statement. */
  temporaries: string[];
  /** The statements that `break` and `continue` can aim at, innermost last. */
  targets: { statement: Statement; label: string }[];
  /** Left out in an initialiser. */
  method?: Method;
  returns?: Results;
  yields?: Results;
}

export function contextIn(program: ProgramContext, scope: Scope, method?: Method): Context {
  const { compilation, dispatchExpression, dispatchStatement } = program;
  return { compilation, dispatchExpression, dispatchStatement, scope, temporaries: [], targets: [], method };
}

/** The context of an inner block, which also sees these pattern variables. */
export function nested(context: Context, bound?: Local[]): Context {
  const inner = { ...context, scope: context.scope.nest() };
  introduce(bound, inner);
  return inner;
}

/** Puts pattern variables in scope for the rest of the block. */
export function introduce(bound: Local[] | undefined, { scope }: Context): void {
  for (const local of bound ?? []) scope.locals.set(local.declaration.name, local);
}

/** Types and translates an expression. `target` is the type that is wanted of it, if that is known. */
export function translate(expression: Expression, context: Context, target?: Type): Value {
  const value = context.dispatchExpression(expression, context, target);
  expression.constant = value.constant;
  return value;
}

/** Translates an expression and converts it, as an assignment does. */
export function translateAs(expression: Expression, type: Type, context: Context): Value {
  return coerce(translate(expression, context, type), type, expression.at);
}

export function translateTest(expression: Expression, context: Context): Value {
  const value = translate(expression, context);
  if (expression.kind === "assign" && !expression.operator && value.type !== "boolean") {
    fail(expression.at, "a condition must be true or false, but a single = assigns; use == to compare");
  }
  return coerce(value, "boolean", expression.at);
}

export function temporary({ compilation, temporaries }: Context): string {
  const name = compilation.freshName();
  temporaries.push(name);
  return name;
}

/** Code that evaluates something, and code that gives the same value again without doing so. */
export interface Kept {
  first: string;
  again: string;
}

export function once(js: string, context: Context): Kept {
  if (/^(this|\d+)$/.test(js)) return { first: js, again: js };
  const name = temporary(context);
  return { first: `(${name} = ${js})`, again: name };
}

/** Runs `work` with its own temporaries, and declares them before the code that it returns. */
export function withTemporaries(context: Context, work: (inner: Context) => string): string {
  const temporaries: string[] = [];
  const js = work({ ...context, temporaries });
  return temporaries.length ? `let ${temporaries.join(", ")}; ${js}` : js;
}

/** Makes a local variable, without yet putting it in scope. */
export function createLocal(declaration: Variable, type: Type, { scope, compilation }: Context): Local {
  checkUnused(declaration.name, declaration.at, scope);
  return { declaration, type, js: compilation.freshName(`${declaration.name}_`) };
}

export function declareLocal(declaration: Variable, type: Type, context: Context): Local {
  const local = createLocal(declaration, type, context);
  introduce([local], context);
  return local;
}

function checkUnused(name: string, at: Place, scope: Scope): void {
  for (let each = scope; !each.body; each = each.parent!) {
    if (each.locals.has(name)) fail(at, `${name} is already declared in this method`);
  }
}

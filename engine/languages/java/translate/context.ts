import { fail, type Place } from "../errors.ts";
import type { Method } from "../model/members.ts";
import type { Local, Scope } from "../model/scope.ts";
import type { Type } from "../model/types.ts";
import type { Constant, Statement, Variable } from "../syntax/tree.ts";
import type { Results } from "./results.ts";
import type { Unit } from "./unit.ts";

/** An expression, typed and translated. Its code needs no brackets round it. */
export interface Value {
  type: Type;
  js: string;
  constant?: Constant;
  /** The variables that its `instanceof` patterns have bound if it is true, and if it is false. */
  whenTrue?: Local[];
  whenFalse?: Local[];
}

/** Where a piece of code stands. */
export interface Context {
  unit: Unit;
  scope: Scope;
  /** The JavaScript variables to declare before the present statement. */
  temporaries: string[];
  /** The statements that `break` and `continue` can aim at, innermost last. */
  targets: { statement: Statement; js: string }[];
  /** Left out in an initialiser. */
  method?: Method;
  returns?: Results;
  yields?: Results;
}

export function contextIn(unit: Unit, scope: Scope, method?: Method): Context {
  return { unit, scope, temporaries: [], targets: [], method };
}

/** The context of an inner block, which also sees these pattern variables. */
export function nested(context: Context, bound: Local[] = []): Context {
  const scope = context.scope.nest();
  for (const local of bound) scope.locals.set(local.declaration.name, local);
  return { ...context, scope };
}

export function temporary({ unit, temporaries }: Context): string {
  temporaries.push(unit.freshName());
  return temporaries[temporaries.length - 1];
}

/** Code that evaluates `js`, and code that gives the same value again without doing so. */
export function once(js: string, context: Context): [first: string, again: string] {
  if (/^(this|\d+)$/.test(js)) return [js, js];
  const name = temporary(context);
  return [`(${name} = ${js})`, name];
}

/** Makes a local variable, without yet putting it in scope. */
export function createLocal(declaration: Variable, type: Type, { scope, unit }: Context): Local {
  checkUnused(declaration.name, declaration.at, scope);
  return { declaration, type, js: unit.freshName(`${declaration.name}_`) };
}

export function declareLocal(declaration: Variable, type: Type, context: Context): Local {
  const local = createLocal(declaration, type, context);
  context.scope.locals.set(declaration.name, local);
  return local;
}

function checkUnused(name: string, at: Place, scope: Scope): void {
  for (let each = scope; !each.body; each = each.parent!) {
    if (each.locals.has(name)) fail(at, `${name} is already declared in this method`);
  }
}

/** Runs `translate` with its own temporaries, and declares them before the code that it returns. */
export function withTemporaries(context: Context, translate: (context: Context) => string): string {
  const temporaries: string[] = [], js = translate({ ...context, temporaries });
  return temporaries.length ? `let ${temporaries.join(", ")}; ${js}` : js;
}

import { fail, type Place } from "../errors.ts";
import { completes } from "../flow/completion.ts";
import type { JavaClass } from "../model/classes.ts";
import { type Method, methodNames, methodsOf } from "../model/members.ts";
import { resolveType } from "../model/names.ts";
import { bindingsOf, classOf, type ClassType, classTypeOf, substitute, type Type, viewAs } from "../model/types.ts";
import { block, nameAt, typeName } from "../syntax/implicit.ts";
import type { Expression, Statement } from "../syntax/tree.ts";
import { nonNull } from "./calls.ts";
import { type Context, declareLocal, nested, type Value } from "./context.ts";
import { article } from "./conversions.ts";
import { translate } from "./expressions.ts";
import { Inference, UNKNOWN } from "./inference.ts";
import { Results } from "./results.ts";
import { translateStatement } from "./statements.ts";
import { classNamed } from "./variables.ts";

/** The emitted class whose objects are the lambdas of this interface. */
export function lambdaClassName({ javaName }: JavaClass): string {
  return `$lambda$${javaName.replaceAll(".", "$")}`;
}

/** The interface's one abstract method, if it has just one. */
function functionOf(owner: JavaClass | undefined): Method | undefined {
  if (!owner?.isInterface || owner.isLibrary && !owner.declaration.modifiers.has("open")) return undefined;
  const methods = [...methodNames(owner)].flatMap((name) => methodsOf(owner, name)).filter(({ method }) =>
    method.isAbstract
  );
  return methods.length === 1 ? methods[0].method : undefined;
}

/** Whether a lambda or a method reference has the shape of this type. */
export function mayImplement(expression: Expression, type: Type): boolean {
  const method = functionOf(classOf(type));
  if (!method || expression.kind !== "lambda") return !!method && !(method.key === "compare" && isKeyOnly(expression));
  const { parameters, body } = expression;
  return parameters.length === method.parameters.length &&
    (method.returns !== "void" || ["block", "assign", "update", "call", "new"].includes(body.kind));
}

/** `thenComparing` takes a comparator or a key, and a getter can only be the key. */
function isKeyOnly(expression: Expression): boolean {
  return expression.kind === "reference" &&
    /^(get|is)[A-Z]|^(length|size|name|ordinal|toString)$/.test(expression.name);
}

function targetOf(target: Type | undefined, at: Place): [ClassType, Method] {
  const method = target && functionOf(classOf(target));
  if (method) return [classTypeOf(target)!, method];
  fail(
    at,
    target ? `a lambda cannot be ${article(target)}` : "a lambda needs a variable or parameter that gives its type",
  );
}

export function translateLambda({ parameters, body, at }: Expression<"lambda">, outer: Context, target?: Type): Value {
  const [type, method] = targetOf(target, at), { unit } = outer, bindings = bindingsOf(viewAs(type, method.owner)!);
  if (parameters.length !== method.parameters.length) fail(at, `this lambda needs the parameters of ${method}`);
  const wanted = substitute(method.returns, bindings), returns = new Results(wanted === UNKNOWN ? undefined : wanted);
  const context: Context = { ...nested(outer), targets: [], returns, yields: undefined };
  const locals = parameters.map((parameter, index) => {
    const written = parameter.type?.name === "var" ? undefined : parameter.type;
    const type = written ? resolveType(written, context.scope) : substitute(method.parameters[index], bindings);
    return declareLocal(parameter, type, context);
  });
  const statement: Statement = body.kind === "block"
    ? body
    : block(at, wanted === "void" ? { kind: "expression", at, expression: body } : { kind: "return", at, value: body });
  const result = returns.settle(translateStatement(statement, context), true);
  if (wanted !== "void" && completes(statement)) fail(at, "this lambda must return a value");

  const inference = new Inference(type.class.typeParameters), own = bindingsOf(viewAs(type.class.type, method.owner)!);
  inference.learn(type.class.type, type);
  locals.forEach((local, index) => inference.learn(substitute(method.parameters[index], own), local.type));
  inference.learn(substitute(method.returns, own), result.type);
  unit.functions.set(type.class, method);
  unit.use(type.class);
  return {
    type: substitute(type.class.type, inference.bindings),
    js: `new ${lambdaClassName(type.class)}((${locals.map(({ js }) => js).join(", ")}) => ${result.js})`,
  };
}

/** Translates `a::b` as the lambda that it is short for. */
export function translateReference(
  { target, name, at }: Expression<"reference">,
  outer: Context,
  wanted?: Type,
): Value {
  const [, method] = targetOf(wanted, at), context = nested(outer);
  const parameters = method.parameters.map(() => ({ at, name: context.unit.freshName() }));
  const args = parameters.map((parameter) => nameAt(at, parameter.name));
  const lambda = (body: Expression): Value =>
    translateLambda({ kind: "lambda", at, parameters, body }, context, wanted);
  const owner = target.kind === "type" ? classOf(resolveType(target.type, context.scope)) : classNamed(target, context);
  if (target.kind === "type" && target.type.dimensions && name === "new") {
    return lambda({ kind: "newArray", at, type: target.type, sizes: args });
  }
  if (target.kind === "super") return lambda({ kind: "call", at, target, name, args });
  if (!owner) {
    const object = translate(target, context),
      local = declareLocal({ at, name: context.unit.freshName() }, object.type, context);
    const { type, js } = lambda({ kind: "call", at, target: nameAt(at, local.declaration.name), name, args });
    return { type, js: `((${local.js}) => ${js})(${nonNull(object.js)})` };
  }
  const alias = context.unit.freshName();
  context.scope.types.set(alias, owner.raw);
  if (name === "new") return lambda({ kind: "new", at, type: { ...typeName(at, alias), args: [] }, args });
  const isStatic = methodsOf(owner, name).some(({ method }) =>
    method.isStatic && (method.parameters.length === args.length || method.declaration.variadic)
  );
  if (isStatic || !args.length) return lambda({ kind: "call", at, target: nameAt(at, alias), name, args });
  const receiver = substitute(method.parameters[0], bindingsOf(viewAs(wanted!, method.owner)!));
  if (!viewAs(receiver, owner)) Object.assign(parameters[0], { type: typeName(at, alias) });
  return lambda({ kind: "call", at, target: args[0], name, args: args.slice(1) });
}

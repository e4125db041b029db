import { fail, type Place } from "../errors.ts";
import { completes } from "../flow/completion.ts";
import { methodsOf } from "../model/inheritance.ts";
import type { ClassType, JavaClass, Local, Method, Type } from "../model/model.ts";
import { resolveType } from "../model/names.ts";
import { article, bindingsIn, classOf, classTypeOf, substitute, viewAs } from "../model/types.ts";
import { block, nameAt, typeName } from "../syntax/implicit.ts";
import type { Expression, Statement, Variable } from "../syntax/tree.ts";
import { translateStatement } from "./blocks.ts";
import { type Context, declareLocal, nested, translate } from "./context.ts";
import { nonNull } from "./conversions.ts";
import { functionOf, lambdaClassName } from "./functional.ts";
import { Inference, UNKNOWN } from "./inference.ts";
import { commonObjectType, Results } from "./results.ts";
import type { Value } from "./value.ts";
import { classNamed } from "./variables.ts";

/** The interface that a lambda is to implement, and its one method with the interface's type arguments filled in. */
interface Shape {
  type: ClassType;
  method: Method;
  parameters: Type[];
  returns: Type;
}

function shapeOf(target: Type | undefined, at: Place): Shape {
  if (!target) fail(at, "a lambda needs a variable or parameter that gives its type");
  const method = functionOf(target) ?? fail(at, `a lambda cannot be ${article(target)}`);
  const bindings = bindingsIn(target, method.owner);
  const parameters = method.parameters.map((type) => substitute(type, bindings));
  return { type: classTypeOf(target)!, method, parameters, returns: substitute(method.returns, bindings) };
}

export function translateLambda(lambda: Expression<"lambda">, outer: Context, target?: Type): Value {
  const { parameters, at } = lambda;
  const shape = shapeOf(target, at);
  if (parameters.length !== shape.parameters.length) fail(at, `this lambda needs the parameters of ${shape.method}`);
  const returns = new Results(shape.returns === UNKNOWN ? undefined : shape.returns);
  const context: Context = { ...nested(outer), targets: [], returns, yields: undefined };
  const locals = parameters.map((parameter, index) => {
    const isTyped = parameter.type && parameter.type.name !== "var";
    return declareLocal(
      parameter,
      isTyped ? resolveType(parameter.type!, context.scope) : shape.parameters[index],
      context,
    );
  });
  const body = asBlock(lambda, shape);
  const result = returns.settle(translateStatement(body, context), commonObjectType);
  if (shape.returns !== "void" && completes(body)) fail(at, "this lambda must return a value");

  const implemented = shape.type.class;
  outer.compilation.functions.set(implemented, shape.method);
  outer.compilation.use(implemented);
  const js = `new ${lambdaClassName(implemented)}((${locals.map(({ js }) => js).join(", ")}) => ${result.js})`;
  return { type: inferredType(shape, locals, result.type), js };
}

function asBlock({ body, at }: Expression<"lambda">, { returns }: Shape): Statement {
  if (body.kind === "block") return body;
  return block(
    at,
    returns === "void" ? { kind: "expression", at, expression: body } : { kind: "return", at, value: body },
  );
}

/** The interface, with the type arguments that the lambda's parameters and result have shown. */
function inferredType({ type, method }: Shape, parameters: Local[], result: Type): Type {
  const generic = type.class.type;
  const own = bindingsIn(generic, method.owner);
  const inference = new Inference(type.class.typeParameters);
  inference.learn(generic, type);
  parameters.forEach((local, index) => inference.learn(substitute(method.parameters[index], own), local.type));
  inference.learn(substitute(method.returns, own), result);
  return substitute(generic, inference.bindings);
}

/** Translates `a::b` as the lambda that it is short for. */
export function translateReference(reference: Expression<"reference">, outer: Context, wanted?: Type): Value {
  const { target, name, at } = reference;
  const shape = shapeOf(wanted, at);
  const context = nested(outer);
  const parameters: Variable[] = shape.parameters.map(() => ({ at, name: context.compilation.freshName() }));
  const args = parameters.map((parameter) => nameAt(at, parameter.name));
  const lambda = (body: Expression): Value =>
    translateLambda({ kind: "lambda", at, parameters, body }, context, wanted);
  const callOn = (receiver: Expression, given = args): Value =>
    lambda({ kind: "call", at, target: receiver, name, args: given });

  if (target.kind === "super") return callOn(target);
  if (target.kind === "type" && target.type.dimensions && name === "new") {
    return lambda({ kind: "newArray", at, type: target.type, sizes: args });
  }
  const owner = target.kind === "type" ? classOf(resolveType(target.type, context.scope)) : classNamed(target, context);
  if (!owner) {
    // The object is evaluated once, as the reference is.
    const object = translate(target, context);
    const local = declareLocal({ at, name: context.compilation.freshName() }, object.type, context);
    const { type, js } = callOn(nameAt(at, local.declaration.name));
    return { type, js: `((${local.js}) => ${js})(${nonNull(object.js)})` };
  }
  const alias = context.compilation.freshName();
  context.scope.types.set(alias, owner.raw);
  if (name === "new") return lambda({ kind: "new", at, type: { ...typeName(at, alias), args: [] }, args });
  if (!args.length || hasStaticMethod(owner, name, args.length)) return callOn(nameAt(at, alias));
  if (!viewAs(shape.parameters[0], owner)) parameters[0].type = typeName(at, alias);
  return callOn(args[0], args.slice(1));
}

function hasStaticMethod(owner: JavaClass, name: string, count: number): boolean {
  return methodsOf(owner, name).some(({ method, parameters }) =>
    method.isStatic && (parameters.length === count || method.declaration.isVariadic)
  );
}

import { fail, refuse } from "../errors.ts";
import { libraryType } from "../library/mod.ts";
import { JavaClass } from "../model/classes.ts";
import { memberClass, resolveType } from "../model/names.ts";
import { classOf, type ClassType, isReference, show, type Type } from "../model/types.ts";
import type { ClassDeclaration, Expression } from "../syntax/tree.ts";
import { candidatesOf, staticCall } from "./calls.ts";
import { inlineClass } from "./classes.ts";
import { quote } from "./constants.ts";
import type { Context, Value } from "./context.ts";
import { constructorCall } from "./constructors.ts";
import { translate } from "./expressions.ts";
import { outerArgument } from "./instances.ts";
import { type Invocation, invoke } from "./overloads.ts";
import { afterInitializing } from "./statics.ts";

/**
 * An object is made in two steps, as in Java: JavaScript's `new` gives each field its default value, and then the
 * Java constructor, which is a method, runs on it.
 */
export function translateNew(expression: Expression<"new">, context: Context, target?: Type): Value {
  const { at, body, label } = expression, outer = expression.outer && translate(expression.outer, context);
  const written = createdType(expression, outer, context), created = written.class;
  if (created.isEnum && !label) fail(at, `${created.name} is an enum, so new cannot make one`);
  if (created.isAbstract && !body) fail(at, `${created.name} is abstract, so new cannot make one`);
  const invocation = chooseConstructor(expression, written, context, target);
  const { method, args } = invocation, type = invocation.type as ClassType;
  if (created.isLibrary && !body) {
    const js = method.declaration.alias ? staticCall(method, args, context) : `new ${created.js}(${args.join(", ")})`;
    return { type, js };
  }

  args.unshift(...outer ? [outer.js] : outerArgument(created, at, context));
  const position = [...created.fields.keys()].indexOf(label!),
    naming = label ? `.named(${quote(label)}, ${position})` : "";
  if (!body) {
    const js = `new ${created.js}($.BLANK)${naming}.${method.key}(${args.join(", ")})`;
    return { type, js: afterInitializing(created, js, context) };
  }
  const anonymous = declareClass(body, context, type);
  const code = inlineClass(anonymous, context.unit, constructorCall(method, ["...args"]));
  const js = `new (${code})($.BLANK)${naming}.construct$(${args.join(", ")})`;
  return { type: anonymous.type, js: afterInitializing(created, js, context) };
}

/** Declares a local class or, with the type that it builds on, an anonymous one. */
export function declareClass(declaration: ClassDeclaration, { scope, unit }: Context, basis?: ClassType): JavaClass {
  const number =
    [...unit.classes].filter((each) =>
      each.outer === scope.owner && each.nesting === "local" && each.name === declaration.name
    ).length;
  const declared = new JavaClass(
    declaration,
    scope,
    "local",
    `${scope.owner.javaName}$${number + 1}${declaration.name}`,
    basis,
  );
  unit.use(declared);
  return declared;
}

function createdType({ type: name, at }: Expression<"new">, outer: Value | undefined, context: Context): ClassType {
  const around = outer && classOf(outer.type);
  const type = outer ? around && memberClass(around, name.name)?.raw : resolveType(name, context.scope);
  if (!type) refuse(at, "this form of new");
  return isReference(type) && type.kind === "class" ? type : fail(at, `new cannot make ${show(type)}`);
}

function chooseConstructor(
  expression: Expression<"new">,
  written: ClassType,
  context: Context,
  target?: Type,
): Invocation {
  const isDiamond = expression.type.args?.length === 0, type = isDiamond ? written.class.type : written;
  const candidates = candidatesOf(type.class.isInterface ? libraryType("Object") : type, "new").map((candidate) => ({
    ...candidate,
    returns: type,
    variables: [...candidate.variables, ...isDiamond ? type.class.typeParameters : []],
  }));
  if (!candidates.length) refuse(expression.at, `new ${type.class.name}`);
  return invoke(candidates, expression.args, expression.at, context, target);
}

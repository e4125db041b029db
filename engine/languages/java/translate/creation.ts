import { fail, refuse } from "../errors.ts";
import { libraryType } from "../library/mod.ts";
import { declareClass } from "../model/classes.ts";
import { memberClass } from "../model/inheritance.ts";
import type { ClassType, JavaClass, Type } from "../model/model.ts";
import { resolveType } from "../model/names.ts";
import { classOf, isReference, show } from "../model/types.ts";
import type { ClassDeclaration, Expression } from "../syntax/tree.ts";
import { engineConstant } from "./boundary.ts";
import { staticCall } from "./calls.ts";
import { inlineClass } from "./classes.ts";
import type { Compilation } from "./compilation.ts";
import { quote } from "./constants.ts";
import { constructorCall } from "./constructors.ts";
import { type Context, translate } from "./context.ts";
import { outerArgument } from "./instances.ts";
import { candidatesOf, type Invocation, invoke } from "./overloads.ts";
import { afterInitializing } from "./statics.ts";
import type { Value } from "./value.ts";

/**
 * An object is made in two steps, as in Java: JavaScript's `new` gives each field its default value, and then the
 * Java constructor, which is a method, runs on it.
 */
export function translateNew(expression: Expression<"new">, context: Context, target?: Type): Value {
  const { at, body } = expression;
  const outer = expression.outer && translate(expression.outer, context);
  const written = createdType(expression, outer, context);
  const created = written.class;
  checkCanBeMade(created, expression);
  const { method, args, type } = chooseConstructor(expression, written, context, target);
  if (created.isLibrary && !body) {
    const js = method.declaration.alias ? staticCall(method, args, context) : `new ${created.js}(${args.join(", ")})`;
    return { type, js };
  }

  const given = [...outer ? [outer.js] : outerArgument(created, at, context), ...args].join(", ");
  const make = (Class: string, constructor: string): string =>
    afterInitializing(
      created,
      `new ${Class}($.BLANK)${namingOf(expression, created, context.compilation)}.${constructor}(${given})`,
      context,
    );
  if (!body) return { type, js: make(created.js, method.key) };
  const anonymous = declareLocalClass(body, context, type as ClassType);
  const code = inlineClass(anonymous, context, constructorCall(method, ["...args"]));
  return { type: anonymous.type, js: make(`(${code})`, "construct$") };
}

/** Declares a local class or, with the type that it builds on, an anonymous one. */
export function declareLocalClass(declaration: ClassDeclaration, context: Context, basis?: ClassType): JavaClass {
  const { scope, compilation } = context;
  const namesakes = [...compilation.classes].filter(({ outer, nesting, name }) =>
    outer === scope.owner && nesting === "local" && name === declaration.name
  );
  const javaName = `${scope.owner.javaName}$${namesakes.length + 1}${declaration.name}`;
  const declared = declareClass(declaration, scope, "local", javaName, basis);
  compilation.use(declared);
  return declared;
}

function checkCanBeMade(
  { name, isEnum, isAbstract, isEngine }: JavaClass,
  { at, body, label }: Expression<"new">,
): void {
  if (isEnum && !label) fail(at, `${name} is an enum, so new cannot make one`);
  if (isAbstract && !body) fail(at, `${name} is abstract, so new cannot make one`);
  if (isEngine && !body) fail(at, `only the world can make a ${name}`);
}

/** An enum's constant has its name before its constructor runs. */
function namingOf({ label }: Expression<"new">, owner: JavaClass, compilation: Compilation): string {
  if (!label) return "";
  const position = [...owner.fields.keys()].indexOf(label);
  return `.named(${quote(label)}, ${position}, ${engineConstant(owner, label, compilation)})`;
}

function createdType({ type: written, at }: Expression<"new">, outer: Value | undefined, context: Context): ClassType {
  if (outer) {
    const around = classOf(outer.type);
    return (around && memberClass(around, written.name)?.raw) ?? refuse(at, "this form of new");
  }
  const type = resolveType(written, context.scope);
  return isReference(type) && type.kind === "class" ? type : fail(at, `new cannot make ${show(type)}`);
}

function chooseConstructor(
  expression: Expression<"new">,
  written: ClassType,
  context: Context,
  target?: Type,
): Invocation {
  const isDiamond = expression.type.args?.length === 0;
  const type = isDiamond ? written.class.type : written;
  const inferred = isDiamond ? type.class.typeParameters : [];
  const candidates = candidatesOf(type.class.isInterface ? libraryType("Object") : type, "new")
    .map((candidate) => ({ ...candidate, returns: type, variables: [...candidate.variables, ...inferred] }));
  if (!candidates.length) refuse(expression.at, `new ${type.class.name}`);
  return invoke(candidates, expression, context, target);
}

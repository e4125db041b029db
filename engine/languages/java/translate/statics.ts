// As in Java, a class's static fields get their values when the class is first used.
import type { JavaClass } from "../model/classes.ts";
import type { Field } from "../model/members.ts";
import { library } from "../runtime/library.ts";
import type { Constant, Expression, FieldDeclaration, Initializer } from "../syntax/tree.ts";
import { canBeConstant } from "./constants.ts";
import { type Context, contextIn } from "./context.ts";
import { translateAs } from "./expressions.ts";
import type { Unit } from "./unit.ts";

/** The field's value, if it is a constant, which needs no initialising. */
export function constantOf(field: Field, unit: Unit): Constant | undefined {
  const { owner, name, declaration: { value } } = field;
  if (!field.isFinal || !canBeConstant(field.type)) return undefined;
  if (owner.isLibrary) return Reflect.get(Reflect.get(library, owner.name), name);
  if (!unit.constants.has(field)) {
    unit.constants.set(field, undefined);
    const context = contextIn(unit, owner.scope.nest(field.isStatic));
    if (value && mayBeConstant(value)) unit.constants.set(field, translateAs(value, field.type, context).constant);
  }
  return unit.constants.get(field);
}

function mayBeConstant(expression: Expression): boolean {
  switch (expression.kind) {
    case "field":
      return mayBeConstant(expression.target);
    case "unary":
    case "cast":
      return mayBeConstant(expression.operand);
    case "binary":
      return mayBeConstant(expression.left) && mayBeConstant(expression.right);
    case "conditional":
      return [expression.test, expression.then, expression.otherwise].every(mayBeConstant);
    default:
      return expression.kind === "literal" || expression.kind === "name";
  }
}

/** The class's static or its instance initialisers, in order. */
export function initializersOf(owner: JavaClass, isStatic: boolean, unit: Unit): (FieldDeclaration | Initializer)[] {
  return owner.declaration.members.filter((member): member is FieldDeclaration | Initializer => {
    if (member.kind !== "field") return member.kind === "initializer" && member.modifiers.has("static") === isStatic;
    const field = owner.fields.get(member.name)!;
    return field.isStatic === isStatic && !!member.value && !(isStatic && constantOf(field, unit) !== undefined);
  });
}

/** The course's own classes are initialised as the program loads, so that using them costs no check. */
export function isEager(owner: JavaClass): boolean {
  return owner.declaration.modifiers.has("eager");
}

/** The code that initialises the class unless that has begun; empty if there is never anything to do. */
export function initialization(owner: JavaClass | undefined, unit: Unit): string {
  if (!owner || owner.isLibrary) return "";
  unit.use(owner);
  if (isEager(owner)) return "";
  if (!initializersOf(owner, true, unit).length) return initialization(owner.superclass, unit);
  return `${owner.js}$ready || ${owner.js}$initialize()`;
}

/** Makes sure that the class is initialised before `js` runs. */
export function afterInitializing(owner: JavaClass, js: string, { scope, unit }: Context): string {
  const hasBegun = scope.owner === owner || !owner.isInterface && scope.owner.ancestors.has(owner);
  unit.use(owner);
  const code = hasBegun ? "" : initialization(owner, unit);
  return code ? `(${code}, ${js})` : js;
}

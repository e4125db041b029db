// As in Java, a class's static fields get their values when the class is first used.
import type { Field, JavaClass } from "../model/model.ts";
import { libraryConstant } from "../runtime/constants.ts";
import type { Constant, Expression, FieldDeclaration, Initializer } from "../syntax/tree.ts";
import { canBeConstant } from "./constants.ts";
import { type Context, contextIn, type ProgramContext, translateAs } from "./context.ts";

/** The field's value, if it is a constant, which needs no initialising. */
export function constantOf(field: Field, program: ProgramContext): Constant | undefined {
  const { owner, name, declaration: { value } } = field;
  const { constants } = program.compilation;
  if (!field.isFinal || !canBeConstant(field.type)) return undefined;
  if (owner.isLibrary) return libraryConstant(owner.name, name);
  if (!constants.has(field)) {
    // One that is defined in terms of itself is no constant.
    constants.set(field, undefined);
    const context = contextIn(program, owner.scope.nest(field.isStatic));
    if (value && mayBeConstant(value)) constants.set(field, translateAs(value, field.type, context).constant);
  }
  return constants.get(field);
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
export function initializersOf(
  owner: JavaClass,
  isStatic: boolean,
  program: ProgramContext,
): (FieldDeclaration | Initializer)[] {
  return owner.declaration.members.filter((member): member is FieldDeclaration | Initializer => {
    if (member.kind === "initializer") return member.modifiers.has("static") === isStatic;
    if (member.kind !== "field" || !member.value) return false;
    const field = owner.fields.get(member.name)!;
    return field.isStatic === isStatic && !(isStatic && constantOf(field, program) !== undefined);
  });
}

export function hasStaticInitializers(owner: JavaClass, program: ProgramContext): boolean {
  return initializersOf(owner, true, program).length > 0;
}

export function isEager({ declaration }: JavaClass): boolean {
  return declaration.marks.has("eager");
}

/** The code that initialises the class unless that has begun; empty if there is never anything to do. */
export function initialization(owner: JavaClass | undefined, program: ProgramContext): string {
  if (!owner || owner.isLibrary) return "";
  program.compilation.use(owner);
  if (isEager(owner)) return "";
  if (!hasStaticInitializers(owner, program)) return initialization(owner.superclass, program);
  return `${owner.js}$ready || ${owner.js}$initialize()`;
}

/** Makes sure that the class is initialised before `js` runs. */
export function afterInitializing(owner: JavaClass, js: string, context: Context): string {
  const around = context.scope.owner;
  const hasBegun = around === owner || (!owner.isInterface && around.ancestors.has(owner));
  context.compilation.use(owner);
  const code = hasBegun ? "" : initialization(owner, context);
  return code ? `(${code}, ${js})` : js;
}

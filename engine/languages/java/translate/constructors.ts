import { fail } from "../errors.ts";
import { checkAssignment } from "../flow/assignment.ts";
import type { JavaClass } from "../model/classes.ts";
import type { Method } from "../model/members.ts";
import type { Statement } from "../syntax/tree.ts";
import { candidatesOf } from "./calls.ts";
import { type Context, contextIn, withTemporaries } from "./context.ts";
import { translateAs } from "./expressions.ts";
import { hasOuterObject, outerArgument, outerName } from "./instances.ts";
import { invoke } from "./overloads.ts";
import { translateStatement } from "./statements.ts";
import { initializersOf } from "./statics.ts";
import type { Unit } from "./unit.ts";

/** Runs another constructor on `this`. Of the library's, only those of exceptions have work to do. */
export function constructorCall({ owner, key, parameters }: Method, args: string[]): string {
  if (!owner.isLibrary) return `this.${key}(${args.join(", ")});`;
  return parameters.length ? `this.describe(${args.join(", ")});` : "";
}

/** What a constructor does before its own statements: `this(…)`, or `super(…)` and the fields' first values. */
export function translatePrologue(written: Statement<"construct"> | undefined, context: Context): string {
  const { unit, scope: { owner }, method } = context, at = written?.at ?? method!.declaration.at;
  const isOwn = written?.target === "this", type = isOwn ? owner.type : owner.supertypes[0];
  const candidates = candidatesOf(type, "new");
  if (!written && !candidates.some(({ method }) => method.parameters.length <= Number(method.declaration.variadic))) {
    fail(at, `${owner.name} needs a constructor that begins with super(…), to call ${candidates[0].method}`);
  }
  const outer = hasOuterObject(owner) ? [outerName(owner)] : [];
  const call = withTemporaries(context, (inner) => {
    const { method, args } = invoke(candidates, written?.args ?? [], at, inner);
    return constructorCall(method, [...isOwn ? outer : outerArgument(type.class, at, inner), ...args]);
  });
  const keep = outer.map((name) => `this.${name} = ${name}; `).join("");
  return unit.origins.mark(at) + keep + call + (isOwn ? "" : ` this.${fieldsMethod(owner)}();`);
}

/** The method that runs a class's instance initialisers. */
export function fieldsMethod(owner: JavaClass): string {
  return `fields${owner.js}`;
}

/** The statements that give the class's static or instance fields their first values. */
export function translateInitializers(owner: JavaClass, isStatic: boolean, unit: Unit): string {
  const context = contextIn(unit, owner.scope.nest(isStatic));
  return initializersOf(owner, isStatic, unit).map((member) =>
    unit.attempt(member.at, () => {
      if (member.kind === "initializer") {
        const js = translateStatement(member.body, context);
        checkAssignment(member.body);
        return js;
      }
      const { js, type } = owner.fields.get(member.name)!, name = isStatic ? js : `this.${js}`;
      const assign = (inner: Context): string => `${name} = ${translateAs(member.value!, type, inner).js};`;
      return unit.origins.mark(member.at) + withTemporaries(context, assign);
    })
  ).join("");
}

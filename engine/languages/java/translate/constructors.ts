import { fail } from "../errors.ts";
import { checkAssignment } from "../flow/assignment.ts";
import type { JavaClass, Method } from "../model/model.ts";
import type { FieldDeclaration, Initializer, Statement } from "../syntax/tree.ts";
import { translateStatement } from "./blocks.ts";
import { type Context, contextIn, type ProgramContext, translateAs, withTemporaries } from "./context.ts";
import { hasOuterObject, outerArgument, outerName } from "./instances.ts";
import { type Candidate, candidatesOf, invoke } from "./overloads.ts";
import { initializersOf } from "./statics.ts";

/** Runs another constructor on `this`. The engine's has run already. Of the library's, only exceptions' do any work. */
export function constructorCall({ owner, key, parameters }: Method, args: string[]): string {
  if (!owner.isLibrary && !owner.isEngine) return `this.${key}(${args.join(", ")});`;
  return parameters.length ? `this.describe(${args.join(", ")});` : "";
}

/** What a constructor does before its own statements: `this(…)`, or `super(…)` and the fields' first values. */
export function translatePrologue(written: Statement<"construct"> | undefined, context: Context): string {
  const { owner } = context.scope;
  const at = written?.at ?? context.method!.declaration.at;
  const callsOwn = written?.target === "this";
  const type = callsOwn ? owner.type : owner.supertypes[0];
  const candidates = candidatesOf(type, "new");
  if (!written && !candidates.some(needsNoArguments)) {
    fail(at, `${owner.name} needs a constructor that begins with super(…), to call ${candidates[0].method}`);
  }
  const outer = hasOuterObject(owner) ? [outerName(owner)] : [];
  const call = withTemporaries(context, (inner) => {
    const { method, args } = invoke(candidates, { args: written?.args ?? [], at }, inner);
    return constructorCall(method, [...callsOwn ? outer : outerArgument(type.class, at, inner), ...args]);
  });
  const keepOuter = outer.map((name) => `this.${name} = ${name}; `).join("");
  const fields = callsOwn ? "" : fieldsCall(owner, context);
  return context.compilation.origins.mark(at) + keepOuter + call + fields;
}

function needsNoArguments({ method, parameters }: Candidate): boolean {
  return parameters.length <= (method.declaration.isVariadic ? 1 : 0);
}

/** The statement that runs a class's instance initialisers, if it has any. */
export function fieldsCall(owner: JavaClass, program: ProgramContext): string {
  return initializersOf(owner, false, program).length ? ` this.fields${owner.js}();` : "";
}

/** The method that `fieldsCall` calls. */
export function fieldsMethod(owner: JavaClass, program: ProgramContext): string {
  const code = translateInitializers(owner, false, program);
  return code && `\nfields${owner.js}() {${code} }`;
}

/** The statements that give the class's static or instance fields their first values. */
export function translateInitializers(owner: JavaClass, isStatic: boolean, program: ProgramContext): string {
  const context = contextIn(program, owner.scope.nest(isStatic));
  return initializersOf(owner, isStatic, program)
    .map((member) => program.compilation.problems.attempt(member.at, () => translateInitializer(member, context)))
    .join("");
}

function translateInitializer(member: FieldDeclaration | Initializer, context: Context): string {
  if (member.kind === "initializer") {
    const js = translateStatement(member.body, context);
    checkAssignment(member.body);
    return js;
  }
  const { js, type, isStatic } = context.scope.owner.fields.get(member.name)!;
  const assign = (inner: Context): string =>
    `${isStatic ? js : `this.${js}`} = ${translateAs(member.value!, type, inner).js};`;
  return context.compilation.origins.mark(member.at) + withTemporaries(context, assign);
}

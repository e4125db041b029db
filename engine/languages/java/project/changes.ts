// A student's changes to the members that the course's base class already has.
import type { Place } from "../errors.ts";
import { isEnumConstant, typeText } from "../syntax/implicit.ts";
import type { Expression, FieldDeclaration, Member, MethodDeclaration } from "../syntax/tree.ts";

/** What merging needs to know of the project, and to tell its author. */
export interface MergeNotes {
  /** Warns that a change has no effect. */
  ignore(at: Place, change: string): void;
  /** Whether the code asks for all the constants of this enum. */
  isListed(name: string): boolean;
}

export function changeField(ours: FieldDeclaration, theirs: FieldDeclaration, notes: MergeNotes): void {
  const { value } = theirs;
  if (isEnumConstant(ours)) {
    if (value?.kind === "new" && (value.args.length || value.body)) ours.value = value;
    return;
  }
  if (ours.modifiers.has("private") && !theirs.modifiers.has("private")) ours.modifiers = new Set(["public"]);
  const isAlike = typeText(ours.type) === typeText(theirs.type) && isStatic(ours) === isStatic(theirs);
  if (isAlike) ours.value = value ?? ours.value;
  else notes.ignore(theirs.at, `the change to how ${theirs.name} is declared`);
}

/** With `takesAll`, none of the class's methods belongs to the engine. */
export function changeMethod(
  ours: MethodDeclaration,
  theirs: MethodDeclaration,
  takesAll: boolean,
  notes: MergeNotes,
): void {
  const { at, name, body, parameters, modifiers } = theirs;
  const isAlike = typeText(ours.returns) === typeText(theirs.returns) && isStatic(ours) === isStatic(theirs);
  const staysOurs = isSense(ours) && !takesAll;
  if (!isAlike || (staysOurs && body && !accessedField(theirs))) notes.ignore(at, `the change to ${name}()`);
  if (!isAlike || staysOurs || !body) return;
  Object.assign(ours, { at, body, parameters });
  ours.modifiers.delete("abstract");
  if (!modifiers.has("final")) ours.modifiers.delete("final");
}

/** Whether this method of ours gives the engine's answer, where the course's gives what its simulator stored. */
export function isSense({ kind, modifiers }: Member): boolean {
  return kind === "method" && modifiers.has("final");
}

export function isStatic({ modifiers }: Member): boolean {
  return modifiers.has("static");
}

/** The field that the method does no more than return or set, as the courses' own senses do. */
export function accessedField(member: Member): string | undefined {
  const statements = member.kind === "method" ? member.body?.body ?? [] : [];
  if (statements.length !== 1) return undefined;
  const [only] = statements;
  if (only.kind === "return") return fieldIn(only.value);
  if (only.kind !== "expression" || only.expression.kind !== "assign") return undefined;
  const { operator, target, value } = only.expression;
  return !operator && value.kind === "name" ? fieldIn(target) : undefined;
}

/** The field in `x`, `this.x` or `x[direction.ordinal()]`. */
function fieldIn(value?: Expression): string | undefined {
  if (value?.kind === "name" || (value?.kind === "field" && value.target.kind === "this")) return value.name;
  const isByDirection = value?.kind === "index" && value.index.kind === "call" && value.index.name === "ordinal";
  return isByDirection ? fieldIn(value.array) : undefined;
}

/** Every name in these pieces of the syntax tree. */
export function namesIn(tree: unknown, names = new Set<string>()): Set<string> {
  for (const [key, part] of Object.entries(tree ?? {})) {
    if (key === "name" && typeof part === "string") names.add(part);
    else if (typeof part === "object" && key !== "at") namesIn(part, names);
  }
  return names;
}

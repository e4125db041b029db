// A student's changes to the members that the course's base class already has.
import type { Place } from "../errors.ts";
import type { Expression, FieldDeclaration, Member, MethodDeclaration, TypeName } from "../syntax/tree.ts";

/** What merging needs to know of the project, and to tell its author. */
export interface Notes {
  /** Warns that a change has no effect. */
  ignore(at: Place, change: string): void;
  /** Whether the code asks for all the constants of this enum. */
  isListed(name: string): boolean;
}

export function changeField(ours: FieldDeclaration, theirs: FieldDeclaration, notes: Notes): void {
  if (ours.modifiers.has("enum")) {
    const { value } = theirs;
    // The engine's constants are found by their declarations, which therefore stay ours.
    if (value?.kind === "new" && (value.args.length || value.body)) ours.value = value;
    return;
  }
  // Fields that are declared together share their modifiers.
  if (ours.modifiers.has("private") && !theirs.modifiers.has("private")) ours.modifiers = new Set(["public"]);
  const isAlike = typeText(ours.type) === typeText(theirs.type) &&
    ours.modifiers.has("static") === theirs.modifiers.has("static");
  if (isAlike) ours.value = theirs.value ?? ours.value;
  else notes.ignore(theirs.at, `the change to how ${theirs.name} is declared`);
}

/** With `takesAll`, none of the class's methods belongs to the engine. */
export function changeMethod(
  ours: MethodDeclaration,
  theirs: MethodDeclaration,
  takesAll: boolean,
  notes: Notes,
): void {
  const { at, body, parameters, modifiers } = theirs, change = `the change to ${theirs.name}()`;
  if (typeText(ours.returns) !== typeText(theirs.returns) || ours.modifiers.has("static") !== modifiers.has("static")) {
    return notes.ignore(at, change);
  }
  if (!body) return;
  if (isFixed(ours) && !takesAll) {
    if (!accessedField(theirs)) notes.ignore(at, change);
    return;
  }
  Object.assign(ours, { at, body, parameters });
  ours.modifiers.delete("abstract");
  if (!modifiers.has("final")) ours.modifiers.delete("final");
}

/** Whether this method of ours gives the engine's answer, where the course's gives what its simulator stored. */
export function isFixed({ kind, modifiers }: Member): boolean {
  return kind === "method" && modifiers.has("final");
}

/** The field that the method does no more than return or set, as the courses' own senses do. */
export function accessedField(member: Member): string | undefined {
  const [only, more] = member.kind === "method" && member.body?.body || [];
  if (!only || more) return undefined;
  if (only.kind === "return") return storedIn(only.value);
  if (only.kind !== "expression" || only.expression.kind !== "assign") return undefined;
  const { operator, target, value } = only.expression;
  return !operator && value.kind === "name" ? storedIn(target) : undefined;
}

/** The field in `x`, `this.x` or `x[direction.ordinal()]`. */
function storedIn(value?: Expression): string | undefined {
  if (value?.kind === "name" || value?.kind === "field" && value.target.kind === "this") return value.name;
  const isByDirection = value?.kind === "index" && value.index.kind === "call" && value.index.name === "ordinal";
  return isByDirection ? storedIn(value.array) : undefined;
}

/** Every name in these pieces of the syntax tree. */
export function namesIn(tree: unknown, names = new Set<string>()): Set<string> {
  for (const [key, part] of Object.entries(tree ?? {})) {
    if (key === "name" && typeof part === "string") names.add(part);
    else if (typeof part === "object" && key !== "at") namesIn(part, names);
  }
  return names;
}

export function typeText({ name, dimensions }: TypeName): string {
  return name.slice(name.lastIndexOf(".") + 1) + "[]".repeat(dimensions);
}

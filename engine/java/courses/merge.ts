// The course's classes as one project has them: ours, with what the student added to a copy of them.
import { suggest } from "../errors.ts";
import { enumConstant } from "../syntax/implicit.ts";
import { Source } from "../syntax/node.ts";
import { parse } from "../syntax/parse.ts";
import type { ClassDeclaration, JavaFile, Member } from "../syntax/tree.ts";
import type { Unit } from "../translate/unit.ts";
import type { Course } from "./course.ts";

const parsed = new Map<Course, JavaFile>();

/** A copy of the course's classes that may be changed. They have no file, so no error points into them. */
export function courseFile(course: Course): JavaFile {
  if (!parsed.has(course)) parsed.set(course, parse("", `import java.awt.*; ${course.source}`));
  const file = structuredClone(parsed.get(course)!), base = file.classes[0];
  for (const each of [base, ...base.members]) {
    if (each.kind === "class") each.modifiers.add("eager");
    if (course.hooks.includes(each.name)) each.modifiers.add("hook");
  }
  file.classes.find(({ name }) => name === "CritterInfo")?.modifiers.add("engine");
  return file;
}

/** Gives the enum `Species` each constant that the code names: students add their own. */
export function growSpecies(base: ClassDeclaration, file: string, code: string, unit: Unit): void {
  const { at, members, modifiers } = base.members.find(({ name }) => name === "Species") as ClassDeclaration;
  const known = new Set(members.map(({ name }) => name)), stock = [...known];
  const source = new Source(file, code);
  modifiers.add("growing");
  for (const { 1: name, index } of code.matchAll(/\bSpecies\s*\.\s*(?!class\b)([A-Za-z_]\w*)\b(?!\s*\()/g)) {
    if (known.has(name)) continue;
    const hint = suggest(name, stock);
    if (hint) unit.report("warning", `Species.${name} is taken for a new species${hint}`, source.placeOf(index));
    known.add(name);
    members.push(enumConstant(at, "Species", name));
  }
}

/** Takes over the members of `theirs` that `ours` lacks, apart from the simulator's own workings. */
export function merge(ours: ClassDeclaration, theirs: ClassDeclaration, takesPrivate: boolean): void {
  const added: Member[] = [];
  for (const member of theirs.members) {
    const known = ours.members.find((each) => isSameMember(each, member));
    if (known?.kind === "class" && member.kind === "class") merge(known, member, true);
    if (known?.kind === "field" && known.modifiers.has("private") && !member.modifiers.has("private")) {
      // Fields that are declared together share their modifiers.
      known.modifiers = new Set(["public"]);
    }
    if (known || member.name === "new") continue;
    const isWorkings = member.kind === "initializer" || member.modifiers.has("private") ||
      /^set[A-Z]/.test(member.name);
    if (isWorkings && !takesPrivate) continue;
    if (member.kind === "method") member.modifiers.add("optional");
    added.push(member);
  }
  // Their constants keep their ordinals.
  const order = (member: Member): number => theirs.members.findIndex(({ name }) => name === member.name) >>> 0;
  ours.members.push(...added);
  if (ours.form === "enum") ours.members.sort((a, b) => rank(a) - rank(b) || order(a) - order(b));
  if (added.some(({ kind, modifiers }) => kind !== "method" && modifiers.has("static") && !modifiers.has("enum"))) {
    ours.modifiers.delete("eager");
  }
  // Their constructor may give the added fields their values.
  const own = ours.members.findIndex(({ name }) => name === "new");
  const constructor = own >= 0 && theirs.members.find((each) => isSameMember(each, ours.members[own]));
  if (constructor && ours.form === "class" && added.length) ours.members[own] = constructor;
}

/** A copy of `Location` that has all that ours has takes its place, as what it adds relies on its own fields. */
export function adopt(ours: ClassDeclaration, theirs: ClassDeclaration): void {
  const isNeeded = (member: Member): boolean =>
    /^(new|getRow|getCol)$/.test(member.name) && arity(member) === (member.name === "new" ? 2 : 0);
  if (!ours.members.filter(isNeeded).every((needed) => theirs.members.some((each) => isSameMember(each, needed)))) {
    return;
  }
  for (const member of theirs.members) {
    if (member.kind === "method" && !isNeeded(member)) member.modifiers.add("optional");
  }
  ours.members = theirs.members;
  ours.modifiers.delete("eager");
}

function rank({ modifiers }: Member): number {
  return modifiers.has("enum") ? 0 : 1;
}

function arity(member: Member): number {
  return member.kind === "method" ? member.parameters.length : 0;
}

function isSameMember(a: Member, b: Member): boolean {
  return a.kind === b.kind && a.name === b.name && arity(a) === arity(b);
}

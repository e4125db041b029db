// The course's classes as one project has them: ours, with what the student added to or changed in a copy of them.
import { suggest } from "../errors.ts";
import { enumConstant } from "../syntax/implicit.ts";
import { Source } from "../syntax/node.ts";
import { parse } from "../syntax/parse.ts";
import type { ClassDeclaration, JavaFile, Member } from "../syntax/tree.ts";
import type { Unit } from "../translate/unit.ts";
import { accessedField, changeField, changeMethod, isFixed, namesIn, type Notes, typeText } from "./changes.ts";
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

/** Takes over what `theirs` adds or changes, apart from the simulator's own workings, and warns of what it cannot. */
export function merge(ours: ClassDeclaration, theirs: ClassDeclaration, takesAll: boolean, notes: Notes): void {
  const knownAs = (member: Member): Member | undefined => ours.members.find((each) => isSameMember(each, member));
  const workings = takesAll ? new Set<Member>() : workingsOf(ours, theirs), added: Member[] = [];
  if (theirs.superclass || theirs.interfaces.some(({ name }) => !/(Serializable|Cloneable)$/.test(name))) {
    notes.ignore(theirs.at, `what ${theirs.name} extends or implements`);
  }
  for (const member of theirs.members) {
    const known = knownAs(member);
    if (known?.kind === "class" && member.kind === "class") merge(known, member, true, notes);
    else if (known?.kind === "field" && member.kind === "field") changeField(known, member, notes);
    else if (known?.kind === "method" && member.kind === "method") changeMethod(known, member, takesAll, notes);
    else if (!workings.has(member)) added.push(member);
  }
  if (ours.form === "enum" && notes.isListed(ours.name)) {
    const removed = ours.members.find((each) => !rank(each) && !theirs.members.some(({ name }) => name === each.name));
    if (removed) notes.ignore(theirs.at, `leaving ${removed.name} out of ${ours.name}.values()`);
  }
  for (const { kind, name, modifiers } of added) if (kind === "method" && name !== "new") modifiers.add("optional");
  // Their constants keep their ordinals, and their fields the order in which they get their values.
  const order = (member: Member): number => theirs.members.findIndex((each) => isSameMember(each, member));
  const place = (member: Member): number => added.includes(member) ? theirs.members.indexOf(member) : order(member);
  ours.members.push(...added);
  if (ours.form === "enum") ours.members.sort((a, b) => rank(a) - rank(b) || (place(a) >>> 0) - (place(b) >>> 0));
  else ours.members.sort((a, b) => place(a) - place(b));
  if (added.some(({ kind, modifiers }) => kind !== "method" && modifiers.has("static") && !modifiers.has("enum"))) {
    ours.modifiers.delete("eager");
  }
}

/** The members of `theirs` through which their simulator tells a critter where it is, and those that nothing uses. */
function workingsOf(ours: ClassDeclaration, theirs: ClassDeclaration): Set<Member> {
  const isSense = (member: Member): boolean => ours.members.some((each) => isFixed(each) && isSameMember(each, member));
  const sensed = new Set(theirs.members.filter(isSense).flatMap((member) => accessedField(member) ?? []));
  const isSetter = (member: Member): boolean =>
    /^set[A-Z]/.test(member.name) &&
    theirs.members.some(({ kind, name }) => kind === "field" && sensed.has(name) && namesIn(member).has(name));
  const isPrivateField = ({ kind, modifiers }: Member): boolean => kind === "field" && modifiers.has("private");
  const used = namesIn(theirs.members.map((member) => member.kind === "field" ? member.value : member));
  return new Set(
    theirs.members.filter((member) =>
      isSetter(member) || member.kind === "field" && sensed.has(member.name) ||
      isPrivateField(member) && !used.has(member.name)
    ),
  );
}

/** A copy of `Location` that has all that ours has takes its place, as what it adds relies on its own fields. */
export function adopt(ours: ClassDeclaration, theirs: ClassDeclaration, notes: Notes): void {
  const isNeeded = (member: Member): boolean =>
    /^(new|getRow|getCol)$/.test(member.name) && arity(member) === (member.name === "new" ? 2 : 0);
  if (!ours.members.filter(isNeeded).every((needed) => theirs.members.some((each) => isSameMember(each, needed)))) {
    return notes.ignore(theirs.at, `a ${ours.name} without (int, int), getRow() and getCol()`);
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
  const types = (member: Member): string =>
    member.kind === "method" ? `${member.parameters.map(({ type }) => typeText(type!))}` : "";
  return a.kind === b.kind && a.name === b.name && types(a) === types(b);
}

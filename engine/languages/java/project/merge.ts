// The course's classes as one project has them: ours, with what the student added to or changed in a copy of them.
import { isEnumConstant, parameterTypes } from "../syntax/implicit.ts";
import type { ClassDeclaration, Member } from "../syntax/tree.ts";
import { accessedField, changeField, changeMethod, isSense, isStatic, type MergeNotes, namesIn } from "./changes.ts";

/** Takes over what `theirs` adds or changes, apart from the simulator's own workings, and warns of what it cannot. */
export function merge(ours: ClassDeclaration, theirs: ClassDeclaration, takesAll: boolean, notes: MergeNotes): void {
  if (theirs.superclass || theirs.interfaces.some(({ name }) => !/(Serializable|Cloneable)$/.test(name))) {
    notes.ignore(theirs.at, `what ${theirs.name} extends or implements`);
  }
  const workings = takesAll ? [] : workingsOf(ours, theirs);
  const added: Member[] = [];
  for (const member of theirs.members) {
    const known = counterpartIn(ours, member);
    if (known?.kind === "class" && member.kind === "class") merge(known, member, true, notes);
    else if (known?.kind === "field" && member.kind === "field") changeField(known, member, notes);
    else if (known?.kind === "method" && member.kind === "method") changeMethod(known, member, takesAll, notes);
    else if (!workings.includes(member)) added.push(member);
  }
  const removed = ours.members.find((member) => isEnumConstant(member) && !counterpartIn(theirs, member));
  if (removed && notes.isListed(ours.name)) {
    notes.ignore(theirs.at, `leaving ${removed.name} out of ${ours.name}.values()`);
  }

  for (const member of added) {
    if (member.kind === "method" && member.name !== "new") member.marks.add("optional");
    if (member.kind !== "method" && isStatic(member) && !isEnumConstant(member)) ours.marks.delete("eager");
  }
  ours.members = inTheirOrder([...ours.members, ...added], theirs);
}

/** Their constants keep their ordinals, and their fields the order in which they get their values. */
function inTheirOrder(members: Member[], theirs: ClassDeclaration): Member[] {
  const placeOf = (member: Member): number => {
    const own = theirs.members.indexOf(member);
    const place = own >= 0 ? own : theirs.members.findIndex((each) => isSameMember(each, member));
    // What only we have comes first in a class, and last in an enum.
    return place < 0 && theirs.form === "enum" ? theirs.members.length : place;
  };
  return members.toSorted((a, b) => Number(isEnumConstant(b)) - Number(isEnumConstant(a)) || placeOf(a) - placeOf(b));
}

/** The members of `theirs` through which their simulator tells a critter where it is, and those that nothing uses. */
function workingsOf(ours: ClassDeclaration, theirs: ClassDeclaration): Member[] {
  const senses = theirs.members.filter((member) =>
    ours.members.some((each) => isSense(each) && isSameMember(each, member))
  );
  const sensed = new Set(senses.map(accessedField));
  const stores = theirs.members.filter(({ kind, name }) => kind === "field" && sensed.has(name));
  const setters = theirs.members.filter((member) =>
    /^set[A-Z]/.test(member.name) && stores.some(({ name }) => namesIn(member).has(name))
  );
  const used = namesIn(theirs.members.map((member) => member.kind === "field" ? member.value : member));
  const unused = theirs.members.filter(({ kind, modifiers, name }) =>
    kind === "field" && modifiers.has("private") && !used.has(name)
  );
  return [...stores, ...setters, ...unused];
}

/** A copy of `Location` that has all that ours needs takes its place, as what it adds relies on its own fields. */
export function adopt(ours: ClassDeclaration, theirs: ClassDeclaration, notes: MergeNotes): void {
  if (!ours.members.filter(isNeededOfLocation).every((needed) => counterpartIn(theirs, needed))) {
    return notes.ignore(theirs.at, `a ${ours.name} without (int, int), getRow() and getCol()`);
  }
  for (const member of theirs.members) {
    if (member.kind === "method" && !isNeededOfLocation(member)) member.marks.add("optional");
  }
  ours.members = theirs.members;
  ours.marks.delete("eager");
}

function isNeededOfLocation(member: Member): boolean {
  return ["new(int, int)", "getRow()", "getCol()"].includes(signatureOf(member));
}

export function counterpartIn({ members }: ClassDeclaration, member: Member): Member | undefined {
  return members.find((each) => isSameMember(each, member));
}

function isSameMember(a: Member, b: Member): boolean {
  return a.kind === b.kind && signatureOf(a) === signatureOf(b);
}

function signatureOf(member: Member): string {
  return member.kind === "method" ? `${member.name}(${parameterTypes(member.parameters)})` : member.name;
}

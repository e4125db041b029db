// A project's own copies of the course's files.
import type { JavaInterface } from "../../../worlds/course/mod.ts";
import { fail, startOf } from "../errors.ts";
import type { Problems } from "../problems.ts";
import { parseOrSkip } from "../syntax/parse.ts";
import type { ClassDeclaration, JavaFile, Member } from "../syntax/tree.ts";
import { isStatic, type MergeNotes, namesIn } from "./changes.ts";
import { grow } from "./growing.ts";
import { adopt, counterpartIn, merge } from "./merge.ts";
import type { SurveyedFile } from "./survey.ts";

/** A project's files. */
export interface Submission {
  all: readonly SurveyedFile[];
  /** Those that are not copies of the course's. */
  own: readonly SurveyedFile[];
}

/** Changes the course's classes as the student has changed their copies. */
export function takeOverCopies(
  file: JavaFile,
  course: JavaInterface,
  submission: Submission,
  problems: Problems,
): void {
  const [base] = file.classes;
  const notes: MergeNotes = {
    ignore: (at, change) => problems.warn(at, `${change} is ignored: the world uses the course's own`),
    isListed: (name) => submission.own.some(({ code }) => new RegExp(`\\b${name}\\s*\\.\\s*values\\b`).test(code)),
  };
  for (const ours of file.classes.filter(({ form }) => form === "class")) {
    const copy = submission.all.find(({ parents }) => parents.has(ours.name));
    if (!copy) continue;
    const theirFile = parseOrSkip(copy.name, copy.text);
    const theirs = theirFile?.classes.find(({ name }) => name === ours.name);
    if (!theirs) {
      notes.ignore(startOf(copy), `this copy of ${ours.name}, which does not compile,`);
      continue;
    }
    file.imports.push(...theirFile!.imports);
    if (ours !== base) {
      adopt(ours, theirs, notes);
      continue;
    }
    if (!course.isExtended) refuseIfForeign(ours, theirs, submission);
    merge(ours, theirs, !!course.isExtended, notes);
  }
  for (const member of base.members) {
    if (member.kind === "class" && member.annotations.has("Growing")) grow(member, submission.own, problems);
  }
}

/** Many courses call their class `Critter`. Another one's would compile, and then fail as it runs, or do nothing. */
function refuseIfForeign(ours: ClassDeclaration, theirs: ClassDeclaration, submission: Submission): void {
  const sign = signOfAnotherCourse(ours, theirs, submission);
  if (!sign) return;
  fail(
    theirs.at,
    `this project is written for another course's ${theirs.name}, which this world does not have: ${sign}. ` +
      "Choose the rules that it is for, or ask for a world that comes with its base class",
  );
}

function signOfAnotherCourse(
  ours: ClassDeclaration,
  theirs: ClassDeclaration,
  submission: Submission,
): string | undefined {
  if (theirs.form === "interface") return "it is an interface";
  const added = theirs.members.filter((member) => !counterpartIn(ours, member));
  const unset = added.find((member) => isSetBySimulator(member, theirs, submission));
  if (unset) return `nothing here would give ${unset.name} a value`;
  const mainHook = ours.members.find(({ annotations }) => annotations.has("Hook"))!;
  const uncalled = added.find(({ kind, modifiers }) => kind === "method" && modifiers.has("abstract"));
  if (uncalled && !counterpartIn(theirs, mainHook)) return `nothing here would call ${uncalled.name}()`;
}

/** An object that critters use, and that only a setter fills which none of them calls. */
function isSetBySimulator(member: Member, base: ClassDeclaration, { own }: Submission): boolean {
  if (member.kind !== "field" || member.value || isStatic(member) || member.modifiers.has("private")) return false;
  const isObject = /^[A-Z]/.test(member.type.name) && !member.type.dimensions;
  if (!isObject) return false;
  const writers = base.members.filter((each) => assignsTo(member.name, each));
  const critters = own.filter(({ parents }) => [...parents.values()].includes(base.name));
  const isInCritters = (pattern: string): boolean =>
    critters.some(({ code }) => new RegExp(`\\b${pattern}`).test(code));
  const isLeftToSimulator = ({ name }: Member): boolean => name.startsWith("set") && !isInCritters(name);
  return writers.length > 0 && writers.every(isLeftToSimulator) && isInCritters(`${member.name}\\s*\\.`);
}

function assignsTo(field: string, member: Member): boolean {
  const statements = "body" in member ? member.body?.body ?? [] : [];
  return statements.some((statement) =>
    statement.kind === "expression" && statement.expression.kind === "assign" &&
    namesIn(statement.expression.target).has(field)
  );
}

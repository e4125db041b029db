// What would make the students' page give the solution away, or not work.
import type { SourceFile } from "../../languages/program/mod.ts";
import { Failure } from "../executor/mod.ts";
import type { Marking } from "../grading/mod.ts";
import { parseWorld } from "../../text/mod.ts";
import { atLineOf } from "./keys.ts";
import type { Assignment } from "./read.ts";
import { markedFilesOf, type StudentsCode } from "./students-code.ts";

/** A sentence for each thing that the instructor must mend first. */
export function findPublishingFaults(assignment: Assignment, marking: Marking, code: StudentsCode): string[] {
  return [
    ...starterFaults(assignment, marking, code),
    ...copiesOfSolution(assignment, marking, code),
    ...unhiddenChecks(marking),
    ...unknownSpecies(assignment, marking, code),
  ];
}

function starterFaults(assignment: Assignment, { checks }: Marking, code: StudentsCode): string[] {
  const { starterGrade: grade, starterSpecies } = code;
  if (!grade) return [];
  if (grade.passed) return ["The starter gets full marks."];
  const advice = assignment.starter.length ? "" : "\nWrite one of your own in starter/.";
  if (grade.fault) return [`The starter does not compile. ${grade.fault}${advice}`];
  if (!assignment.starter.length) return [];
  const marked = [...new Set(checks.filter(({ kind }) => kind !== "structure").map(({ species }) => species))];
  if (starterSpecies.length && !starterSpecies.some((name) => marked.includes(name))) {
    return [`The starter has none of ${marked.join(", ")}. Delete starter/ to have one made from the solution.`];
  }
  const isDone = (name: string): boolean => grade.checks.every(({ species, passed }) => passed || species !== name);
  return marked.filter(isDone).map((name) => `The starter's ${name} gets full marks, so it gives the answer away.`);
}

function copiesOfSolution(assignment: Assignment, marking: Marking, code: StudentsCode): string[] {
  const { world, support, checks = [], handout = "", solution } = assignment;
  const published: SourceFile[] = [
    ...(typeof world === "string" ? [] : world),
    ...code.starter,
    ...support,
    ...checks,
    { name: "handout.md", text: handout },
  ];
  const squeezed = (text: string): string => text.replace(/\s/g, "");
  const copies = markedFilesOf(solution, marking).flatMap((secret) => {
    const holders = published.filter(({ text }) => squeezed(text).includes(squeezed(secret.text)));
    return holders.map(({ name }) => `${name} would be published, and holds the solution's ${secret.name}.`);
  });
  const supplied = code.support?.species.filter((name) => marking.plan.species?.includes(name)) ?? [];
  return [...copies, ...supplied.map((name) => `support/ would be published, and has the ${name}, which is marked.`)];
}

function unhiddenChecks({ checks }: Marking): string[] {
  const exposed = checks.filter(({ isHidden, isInOpenFile }) => isHidden && isInOpenFile);
  return exposed.map(({ id }) =>
    `${id} is hidden, but its file would be published. Move that check to checks/hidden/.`
  );
}

function unknownSpecies({ flags }: Assignment, { world, solution }: Marking, code: StudentsCode): string[] {
  const supplied = [...world.otherSpecies, ...code.support?.species ?? []];
  const inLab = [...supplied, ...code.starterSpecies];
  const inDemo = [...supplied, ...solution?.species ?? []];
  const uses: [key: string, attribute: string, own: string[]][] = [
    ["bystanders", "populations", supplied],
    ["populations", "populations", inLab.filter((name) => inDemo.includes(name))],
    ["place", "place", inLab.filter((name) => inDemo.includes(name))],
  ];
  return uses.flatMap(([key, attribute, own]) => {
    const flag = flags.get(key);
    try {
      if (flag) atLineOf(flag, () => parseWorld({ [attribute]: flag.value }, own, world.profile));
      return [];
    } catch (error) {
      if (error instanceof Failure) return [error.message];
      throw error;
    }
  });
}

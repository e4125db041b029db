// Grades as text and files. The command line and the staff page write the same ones.
import { csvRow } from "../../text/mod.ts";
import { counted, csvFile, formatJSON, printable } from "../report/mod.ts";
import { distinctNames, type OutputFiles } from "../submissions/mod.ts";
import { type Grade, type Mark, roundPoints, totalOf } from "./grade.ts";
import type { FilledGradebook } from "./gradebook/gradebook.ts";

const UNFIT_FOR_FILES = /[\p{Cc}/\\:*?"<>|]|^\.|^(?=(con|prn|aux|nul|com\d|lpt\d)$)/giu;
/** Even at 4 bytes each, so many characters fit in a file's name. */
const MAX_NAME_LENGTH = 60;

/** `grades.csv`, `grades.json` and a file of feedback for each submission; and `gradebook.csv`, if there is one. */
export function gradeFiles(grades: readonly Grade[], gradebook?: FilledGradebook): OutputFiles {
  const files: OutputFiles = new Map([["grades.csv", csvFile(gradesAsCSV(grades))], [
    "grades.json",
    formatJSON(grades),
  ]]);
  const fitting = grades.map(({ submission }) => [...submission.replace(UNFIT_FOR_FILES, "_")]);
  // On many disks, names that differ only in case or in Unicode form are one file.
  const names = distinctNames(
    fitting.map((characters) => characters.slice(0, MAX_NAME_LENGTH).join("")),
    (name) => name.normalize("NFKC").toUpperCase().toLowerCase(),
  );
  for (const [index, grade] of grades.entries()) files.set(`feedback/${names[index]}.txt`, feedback(grade));
  if (gradebook) files.set("gradebook.csv", csvFile(gradebook.csv));
  return files;
}

/** What one student is told. */
export function feedback(grade: Grade, shown: readonly Mark[] = grade.checks): string {
  const { submission, id, late, fault, notes, checks } = grade;
  const details = [id && `id ${id}`, late && "late"].filter(Boolean).join(", ");
  const who = details ? `${submission} (${details})` : submission;
  const hasPoints = checks.some(({ max }) => max !== 1);
  const lines = fault
    ? [`${who}: could not be checked`, indent(fault, 2)]
    : [`${who}: ${summarize(checks)}`, ...shown.map((mark) => describeMark(mark, hasPoints))];
  return printable([...lines, ...notes.map((note) => `  Note: ${note}`)].join("\n")) + "\n";
}

/** For a terminal: all of one submission's checks, or a class's failures. */
export function gradesAsText(grades: readonly Grade[]): string {
  if (grades.length === 1) return feedback(grades[0]);
  const failures = grades.map((grade) => feedback(grade, grade.checks.filter(({ passed }) => !passed)));
  const passing = grades.filter(({ passed }) => passed).length;
  return [...failures, `${passing} of ${counted(grades.length, "submission")} passed every check.\n`].join("\n");
}

/** A row for each submission, with its points in all and for each species. */
export function gradesAsCSV(grades: readonly Grade[]): string {
  const species = [...new Set(grades[0]?.checks.map((mark) => mark.species))].sort();
  const fromPlatform = grades.some(({ platform }) => platform) ? ["student", "id", "late"] as const : [];
  const rows = grades.map((grade) => [
    grade.submission,
    grade.passed,
    grade.score,
    grade.max,
    ...species.map((name) => totalOf(grade.checks.filter((mark) => mark.species === name), "score")),
    grade.fault,
    ...fromPlatform.map((key) => grade[key]),
  ]);
  return [["submission", "passed", "score", "out of", ...species, "fault", ...fromPlatform], ...rows].map(csvRow).join(
    "",
  );
}

/** Gradescope's results.json. The formats keep a student's text from becoming markup. */
export function gradescopeResults({ score, fault, notes, checks }: Grade): string {
  const visible = checks.filter(({ hidden }) => !hidden);
  const later = checks.length - visible.length;
  const summary = `${summarize(visible)}.` + (later ? ` ${counted(later, "more check")} will be shown later.` : "");
  return formatJSON({
    score,
    output: [fault ?? summary, ...notes].join("\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    tests: checks.map((mark) => ({
      name: titleOf(mark),
      score: mark.score,
      max_score: mark.max,
      status: mark.passed ? "passed" : "failed",
      output: mark.message,
      visibility: mark.hidden && "after_published",
    })),
  });
}

/** The results.json of a grader that failed. Why it did may quote the solution, so that goes to the staff's log only. */
export const GRADESCOPE_FAILURE = formatJSON({
  score: 0,
  output: "The autograder could not run, so this is not your mark. Please tell your course's staff.",
});

/** What staff should know before they import a gradebook. */
export function describeGradebook(filled: FilledGradebook): string {
  const { platform, column, marked, max, scaledTo, byName, unmatched, unmarked, unchecked } = filled;
  const scale = scaledTo ? `, scaled from ${max} to its ${counted(scaledTo, "point")}` : `, out of ${max}`;
  const lists: [string, string[]][] = [
    ["Not matched, so not in the file", unmatched.map(({ submission, reason }) => `${submission}: ${reason}`)],
    ["In the gradebook, with no submission", unmarked],
    ["Given 0, since they could not be checked", unchecked],
    ["Matched by name, since the gradebook does not have their ids", byName],
  ];
  const lines = lists.flatMap(([heading, items]) => items.length ? [`${heading}:`, indent(items.join("\n"), 2)] : []);
  return printable([`${counted(marked, "mark")} for ${platform}'s column "${column}"${scale}.`, ...lines].join("\n")) +
    "\n";
}

function summarize(marks: readonly Mark[]): string {
  const passed = `${marks.filter(({ passed }) => passed).length} of ${counted(marks.length, "check")} passed`;
  if (marks.every(({ max }) => max === 1)) return passed;
  return `${totalOf(marks, "score")} of ${counted(totalOf(marks, "max"), "point")}, ${passed}`;
}

function describeMark(mark: Mark, hasPoints: boolean): string {
  const title = hasPoints ? `${titleOf(mark)} (${roundPoints(mark.score)}/${roundPoints(mark.max)})` : titleOf(mark);
  return mark.passed ? `  ✓ ${title}` : `  ✗ ${title}\n${indent(mark.message, 6)}`;
}

function titleOf({ species, name }: Mark): string {
  return `${species}: ${name}`;
}

function indent(text: string, spaces: number): string {
  return text.replace(/^/gm, " ".repeat(spaces));
}

import { csvRow } from "../../../engine/text/mod.ts";
import { counted, formatJSON, printable } from "../output/text.ts";
import type { Grade } from "./grade.ts";

type Check = Grade["checks"][number];

export const REPORTS: Record<string, (grades: Grade[]) => string> = { text, csv, json: formatJSON, gradescope };

function score(checks: Check[]): number {
  return checks.filter(({ passed }) => passed).length;
}

function title({ species, name }: Check): string {
  return species ? `${species}: ${name}` : name;
}

function indent(text: string, spaces: number): string {
  return text.replace(/^/gm, " ".repeat(spaces));
}

/** What one student is told. */
export function feedback({ submission, fault, checks }: Grade, withPassed: boolean): string {
  const lines = fault ? [`${submission}: could not be checked`, indent(fault, 2)] : [
    `${submission}: ${score(checks)} of ${counted(checks.length, "check")} passed`,
    ...checks.filter(({ passed }) => withPassed || !passed).map((check) =>
      check.passed ? `  ✓ ${title(check)}` : `  ✗ ${title(check)}\n${indent(check.message, 6)}`
    ),
  ];
  return printable(lines.join("\n")) + "\n";
}

function text(grades: Grade[]): string {
  if (grades.length === 1) return feedback(grades[0], true);
  const passing = grades.filter(({ passed }) => passed).length;
  const total = `${passing} of ${counted(grades.length, "submission")} passed every check.\n`;
  return [...grades.map((grade) => feedback(grade, false)), total].join("\n");
}

/** A row for each submission, with the checks passed in all and for each species. */
function csv(grades: Grade[]): string {
  const names = [...new Set(grades.flatMap(({ checks }) => checks.map(({ species }) => species)))].filter(Boolean)
    .sort();
  const rows = grades.map(({ submission, passed, fault, checks }) => [
    submission,
    passed,
    score(checks),
    checks.length,
    ...names.map((name) => score(checks.filter(({ species }) => species === name))),
    fault,
  ]);
  return [["submission", "passed", "score", "out of", ...names, "fault"], ...rows].map(csvRow).join("");
}

/** Gradescope's results.json, with a point for each check. The formats keep a student's text from becoming markup. */
function gradescope([{ fault, checks }]: Grade[]): string {
  return formatJSON({
    score: score(checks),
    output: fault ?? `${score(checks)} of ${counted(checks.length, "check")} passed.`,
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    tests: checks.map((check) => ({
      name: title(check),
      score: Number(check.passed),
      max_score: 1,
      status: check.passed ? "passed" : "failed",
      output: check.message,
    })),
  });
}

// What each platform exports, and what it needs in order to import marks.
import type { PlatformName } from "../../submissions/mod.ts";
import { squash, type Table, toPoints } from "./table.ts";

/** A column that takes marks. */
export interface Column {
  /** The assignment's name, and the whole heading, which also holds the platform's id for it. */
  title: string;
  heading: string;
  max?: number;
}

export interface Format {
  platform: PlatformName;
  recognizes(table: Table): boolean;
  /** The column that has the same id as the platform's download, if there is one. */
  downloadId?: string;
  /** The columns that the import needs in order to know the student. Left out: all. */
  kept?: string[];
  columns(table: Table): Column[];
  /** The heading that makes the platform add a column. Left out: the file is for one assignment only. */
  headingFor?(title: string, max: number): string;
  /** A last column, and what each row has there. */
  lineEnd?: [heading: string, cell: string];
}

/** Canvas has this in place of a student's name, in the row that holds each column's maximum. */
export const POINTS_POSSIBLE = "Points Possible";

export function isPointsRow(row: string[]): boolean {
  return row.some((cell) => squash(cell) === squash(POINTS_POSSIBLE));
}

/** The columns whose headings match, by the pattern's groups `title` and `max`. */
function columnsLike(table: Table, pattern: RegExp): Column[] {
  return table.heading.flatMap((heading) => {
    const parts = pattern.exec(heading.normalize("NFKC"))?.groups;
    return parts ? [{ title: parts.title, heading, max: toPoints(parts.max) }] : [];
  });
}

const canvas: Format = {
  platform: "Canvas",
  recognizes: (table) => table.has("Student", "LastName") && table.has("ID") && table.has("Section"),
  downloadId: "ID",
  kept: ["Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Root Account", "Section"],
  columns(table) {
    const points = table.rows.find(isPointsRow) ?? [];
    const columns = columnsLike(table, /^(?<title>.+?)\s*\(\d+\)$/);
    return columns.map((column) => ({ ...column, max: toPoints(table.cell(points, column.heading)) }));
  },
  headingFor: (title) => title,
};

/** The assignment's grading worksheet. */
const moodleWorksheet: Format = {
  platform: "Moodle",
  recognizes: (table) => table.has("Identifier") && table.has("Grade"),
  downloadId: "Identifier",
  columns(table) {
    const max = table.rows.map((row) => toPoints(table.cell(row, "Maximum Grade"))).find(Boolean);
    return [{ title: "Grade", heading: "Grade", max }];
  },
};

/** The export of the course's grader report. */
const moodleReport: Format = {
  platform: "Moodle",
  recognizes: (table) => table.has("First name") && table.has("Email address"),
  kept: ["First name", "Last name", "Surname", "Username", "ID number", "Email address"],
  columns: (table) => columnsLike(table, /^[^:]+: (?<title>.+) \(Real\)$/i),
  headingFor: (title) => title,
};

const blackboard: Format = {
  platform: "Blackboard",
  recognizes: (table) => table.has("Username") && table.has("Last Name"),
  downloadId: "Username",
  kept: ["Last Name", "First Name", "Username", "Student ID"],
  // A calculated column has "up to" before its points.
  columns: (table) => columnsLike(table, /^(?<title>.+?)\s*\[[^:\]]+: *(?<max>[\d.,]+)[^\]]*\]\s*(\|\d+)?$/),
  headingFor: (title) => title,
};

const brightspace: Format = {
  platform: "Brightspace",
  recognizes: (table) => table.has("OrgDefinedId") || (table.has("Username") && table.has("End-of-Line Indicator")),
  kept: ["OrgDefinedId", "Username"],
  columns: (table) => columnsLike(table, /^(?<title>.+) Points Grade(\s*<.*?MaxPoints:(?<max>[\d.,]+).*>)?$/i),
  headingFor: (title, max) => `${title} Points Grade <Numeric MaxPoints:${max}>`,
  lineEnd: ["End-of-Line Indicator", "#"],
};

/** Blackboard comes last, since the others may have its columns too. */
export const FORMATS = [canvas, moodleWorksheet, brightspace, moodleReport, blackboard];

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { csvRow } from "../../../text/mod.ts";
import { Failure } from "../../executor/mod.ts";
import type { PlatformName } from "../../submissions/mod.ts";
import { type Grade, roundPoints } from "../grade.ts";
import { type Column, type Format, FORMATS, isPointsRow, POINTS_POSSIBLE } from "./formats.ts";
import { type Enrolled, listEnrolled, matchGrades, type Matching } from "./matching.ts";
import { findTable, squash, type Table } from "./table.ts";

const MAX_BYTES = 2 ** 25;
const DEFAULT_TITLE = "Critters";

/** Which column takes the marks. */
export interface ColumnChoice {
  /** A column's name, or a part of it that no other has. */
  column?: string;
  /** The assignment's title, which is tried if there is no `column`. */
  title?: string;
}

/** The file that a platform imports, and who is not in it. */
export interface FilledGradebook extends Omit<Matching, "grades"> {
  platform: PlatformName;
  csv: string;
  column: string;
  /** The assignment's points, and the column's, if the marks were scaled to those. */
  max: number;
  scaledTo?: number;
  /** How many students have a mark in it. */
  marked: number;
  /** The students who have none. They have no row, so the platform keeps what it has for them. */
  unmarked: string[];
  /** The submissions that have 0 because they could not be read or compiled. */
  unchecked: string[];
}

/** The gradebook that Canvas, Moodle, Blackboard or Brightspace exports. */
export class Gradebook {
  readonly platform: PlatformName;
  #table: Table;
  #format: Format;
  #enrolled: Enrolled[];

  /** @throws {Failure} if it is not one. */
  constructor(bytes: Uint8Array) {
    if (bytes.length > MAX_BYTES) throw new Failure("the gradebook is larger than 32 MB");
    const formatOf = (table: Table): Format | undefined => FORMATS.find((format) => format.recognizes(table));
    const table = findTable(legacyHookDecode(bytes, "utf-8"), (candidate) => Boolean(formatOf(candidate)));
    if (!table) {
      throw new Failure(
        "the gradebook is not a CSV file with the English headings that Canvas (Student, ID, Section), Moodle " +
          "(Identifier, Grade), Blackboard (Last Name, Username) or Brightspace (OrgDefinedId) exports",
      );
    }
    this.#table = table;
    this.#format = formatOf(table)!;
    this.#enrolled = listEnrolled(table, this.#format);
    this.platform = this.#format.platform;
    if (!this.#enrolled.length) throw new Failure("the gradebook has no students");
  }

  /** The names of the columns that can take marks. */
  get columns(): string[] {
    return this.#format.columns(this.#table).map(({ title }) => title);
  }

  /**
   * The column for the marks; nothing if the gradebook has none, and one must be added.
   * @throws {Failure} rather than guess, since an import replaces what the column holds.
   */
  chooseColumn({ column, title }: ColumnChoice = {}): Column | undefined {
    const all = this.#format.columns(this.#table);
    if (!all.length || !this.#format.headingFor) return all[0];
    const wanted = squash(column ?? title ?? "");
    const exact = all.filter((each) => [each.title, each.heading].map(squash).includes(wanted));
    const fitting = exact.length || !column ? exact : all.filter(({ heading }) => squash(heading).includes(wanted));
    if (fitting.length === 1) return fitting[0];
    const isBlank = ({ heading }: Column): boolean =>
      this.#enrolled.every(({ row }) => !/\d/.test(this.#table.cell(row, heading)));
    if (!column && all.length === 1 && isBlank(all[0])) return all[0];
    const choices = fitting.length ? fitting.map(({ heading }) => heading) : this.columns;
    const problem = column ? `"${column}" does not name one column of the gradebook` : "the marks need a column";
    throw new Failure(`${problem}. Give --column one of: "${choices.join('", "')}"`);
  }

  /** Writes the marks in. No other assignment's column is kept, so an import changes nothing else. */
  fill(grades: readonly Grade[], choice: ColumnChoice = {}): FilledGradebook {
    const max = grades[0]?.max ?? 0;
    const title = choice.column ?? choice.title ?? DEFAULT_TITLE;
    const column = this.chooseColumn(choice) ?? { title, heading: this.#format.headingFor!(title, max), max };
    const { grades: marks, ...leftOver } = matchGrades(grades, this.#enrolled, this.#format);
    const toRow = (student: Enrolled): [string[], number] => {
      const { score, checks } = marks.get(student)!;
      // The grade's own score is rounded already.
      const exact = checks.reduce((sum, mark) => sum + mark.score, 0);
      return [student.row, column.max && max ? roundPoints(exact / max * column.max) : score];
    };
    return {
      platform: this.platform,
      csv: this.#write(column, this.#enrolled.filter((student) => marks.has(student)).map(toRow)),
      column: column.title,
      max,
      scaledTo: column.max === max ? undefined : column.max,
      marked: marks.size,
      unmarked: this.#enrolled.filter((student) => !marks.has(student)).map(({ label }) => label),
      unchecked: [...new Set(marks.values())].filter(({ fault }) => fault).map(({ submission }) => submission),
      ...leftOver,
    };
  }

  #write(column: Column, marks: [row: string[], mark: number][]): string {
    const table = this.#table;
    const { kept, lineEnd: [lastHeading, lastCell] = [] } = this.#format;
    const heading = kept ? [...kept.filter((name) => table.has(name)), column.heading] : table.heading.filter(Boolean);
    const isMark = (name: string): boolean => squash(name) === squash(column.heading);
    // Moodle's dash for "no date" would be taken for a formula, and get an apostrophe.
    const copy = (row: string[], name: string): string => table.cell(row, name).replace(/^-$/, "");
    const rows = marks.map(([row, mark]) => heading.map((name) => isMark(name) ? mark : copy(row, name)));
    if (table.rows.some(isPointsRow)) {
      rows.unshift([POINTS_POSSIBLE, ...heading.slice(1).map((name) => isMark(name) ? column.max ?? "" : "")]);
    }
    if (!lastHeading) return [heading, ...rows].map(csvRow).join("");
    return [[...heading, lastHeading], ...rows.map((row) => [...row, lastCell])].map(csvRow).join("");
  }
}

// Whose row of a gradebook each submission belongs in.
import { groupBy } from "../../submissions/mod.ts";
import type { Grade } from "../grade.ts";
import type { Format } from "./formats.ts";
import { squash, type Table } from "./table.ts";

const ID_COLUMNS = [
  ["ID", "Identifier", "Username", "OrgDefinedId"],
  ["SIS User ID", "SIS Login ID", "Student ID", "ID number", "Email address", "Email"],
].flat();

/** A student's row. */
export interface Enrolled {
  row: string[];
  /** The name and the id, for a list. */
  label: string;
  downloadId: string;
  ids: string[];
  /** The name in either order, and the name of the student's team. */
  names: string[];
  team: string;
}

export interface Matching {
  grades: Map<Enrolled, Grade>;
  /** The submissions that were matched by name alone. */
  byName: string[];
  unmatched: { submission: string; reason: string }[];
}

type Found = { students: Enrolled[]; isByName?: boolean } | { reason: string };

/** The rows that stand for students: those with an id. */
export function listEnrolled(table: Table, format: Format): Enrolled[] {
  return table.rows.flatMap((row) => {
    const ids = ID_COLUMNS.map((column) => table.cell(row, column)).filter(Boolean);
    if (!ids.length) return [];
    const parts = nameParts(table, row);
    const shownId = ids[0].replace(/^#/, "");
    return [{
      row,
      label: parts.length ? `${parts.join(" ")} (${shownId})` : shownId,
      downloadId: format.downloadId ? plainId(table.cell(row, format.downloadId)) : "",
      ids: ids.flatMap((id) => [plainId(id), plainId(id.replace(/@.*/, ""))]),
      names: parts.length ? [squash(parts.join("")), squash(parts.toReversed().join(""))] : [],
      team: squash(table.cell(row, "Group")),
    }];
  });
}

function nameParts(table: Table, row: string[]): string[] {
  const whole = table.cell(row, "Student", "Full name");
  const parts = whole
    ? whole.split(",").toReversed()
    : [table.cell(row, "First name"), table.cell(row, "Last name", "Surname")];
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** An id without what platforms and spreadsheets put around it: "#0012", "Participant 12", "1,234", "12.0". */
function plainId(id: string): string {
  const bare = id.toLowerCase().replace(/^['#]+|^\p{L}+\s+(?=\d+$)/u, "");
  if (!/^\d+([,\s]\d{3})*([.,]0{1,2})?$/.test(bare)) return bare;
  return bare.replace(/[.,]0{1,2}$/, "").replace(/\D|^0+(?=\d)/g, "");
}

/** A mark never goes to a student who might be somebody else: such a submission is listed instead. */
export function matchGrades(grades: readonly Grade[], enrolled: Enrolled[], format: Format): Matching {
  const roster = new Roster(enrolled, format);
  const matching: Matching = { grades: new Map(), byName: [], unmatched: [] };
  const findings = grades.map((grade) => ({ grade, found: roster.find(grade) }));
  const claims = new Map<Enrolled, number>();
  for (const student of findings.flatMap(({ found }) => "students" in found ? found.students : [])) {
    claims.set(student, (claims.get(student) ?? 0) + 1);
  }
  for (const { grade, found } of findings) {
    const submission = grade.id ? `${grade.submission} (${grade.id})` : grade.submission;
    if ("reason" in found) {
      matching.unmatched.push({ submission, reason: found.reason });
      continue;
    }
    const contested = found.students.find((student) => claims.get(student)! > 1);
    if (contested) {
      matching.unmatched.push({ submission, reason: `another submission also fits ${contested.label}` });
      continue;
    }
    for (const student of found.students) matching.grades.set(student, grade);
    if (found.isByName) matching.byName.push(grade.submission);
  }
  return matching;
}

class Roster {
  #format: Format;
  #byDownloadId: Map<string, Enrolled[]>;
  #byTeam: Map<string, Enrolled[]>;
  #byId: Map<string, Enrolled[]>;
  #byName: Map<string, Enrolled[]>;

  constructor(enrolled: Enrolled[], format: Format) {
    this.#format = format;
    this.#byDownloadId = indexBy(enrolled, ({ downloadId }) => [downloadId]);
    this.#byTeam = indexBy(enrolled, ({ team }) => [team]);
    this.#byId = indexBy(enrolled, ({ ids }) => ids);
    this.#byName = indexBy(enrolled, ({ names }) => names);
  }

  find({ submission, platform, student = submission, id }: Grade): Found {
    const name = squash(student);
    if (id && platform === this.#format.platform && this.#format.downloadId) {
      // Moodle gives a team's work the team's name and id, and that id may also be some student's.
      const students = this.#byTeam.get(name) ?? this.#byDownloadId.get(plainId(id));
      return students ? { students } : { reason: "no row has its id" };
    }
    // The id in a download may be of another sort than the gradebook's, and equal to somebody else's by chance.
    const withId = (this.#byId.get(plainId(id ?? submission)) ?? [])
      .filter(({ names }) => !id || !names.length || names.includes(name));
    const students = withId.length ? withId : this.#byName.get(name) ?? [];
    if (students.length > 1) return { reason: `it fits ${students.map(({ label }) => label).join(" and ")}` };
    if (students.length) return { students, isByName: !withId.length };
    if (id && !this.#byName.size) {
      return { reason: "no row has its id; export the gradebook with first and last names" };
    }
    return { reason: "no row has its id or its name" };
  }
}

function indexBy(enrolled: Enrolled[], keysOf: (student: Enrolled) => string[]): Map<string, Enrolled[]> {
  const pairs = enrolled.flatMap((student) => [...new Set(keysOf(student))].map((key) => ({ key, student })));
  const groups = groupBy(pairs.filter(({ key }) => key), ({ key }) => key);
  return new Map(Array.from(groups, ([key, group]) => [key, group.map(({ student }) => student)]));
}

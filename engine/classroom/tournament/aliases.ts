import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import Papa from "papaparse";
import { Failure } from "../executor/mod.ts";
import type { Submission } from "../submissions/mod.ts";

export interface AliasList {
  /** By the name of each submission that has one. */
  aliases: Record<string, string>;
  /** The names in the file that are no submission's. */
  strangers: string[];
}

const DELIMITERS = [",", ";", "\t", "|"];

/**
 * Reads a spreadsheet with a submission's name or its student's id in the first column, and an alias in the second.
 * @throws {Failure} if it names none of the submissions, or one twice.
 */
export function readAliases(bytes: Uint8Array, submissions: readonly Submission[]): AliasList {
  const byKey = new Map(submissions.flatMap(({ name, student }) => student ? [[fold(student.id), name]] : []));
  for (const { name } of submissions) byKey.set(fold(name), name);
  const text = legacyHookDecode(bytes, "utf-8").replace(/\r\n?/g, "\n");
  const rows = DELIMITERS.map((delimiter) => rowsOf(text, delimiter))
    .find((rows) => rows.some(([name]) => byKey.has(fold(name))));
  if (!rows) {
    throw new Failure(
      `the aliases name none of the submissions. Write a row for each, as ${submissions[0].name},Comet`,
    );
  }
  const aliases = new Map<string, string>();
  const strangers: string[] = [];
  for (const [index, [given, alias]] of rows.entries()) {
    const name = byKey.get(fold(given));
    const mayBeHeading = index === 0;
    if (name !== undefined && aliases.has(name)) throw new Failure(`the aliases name ${name} twice`);
    if (name !== undefined) aliases.set(name, alias);
    else if (!mayBeHeading) strangers.push(given);
  }
  return { aliases: Object.fromEntries(aliases), strangers };
}

/** The rows that have both cells. */
function rowsOf(text: string, delimiter: string): string[][] {
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  return data.map((row) => row.map((cell) => cell.trim())).filter(([name, alias]) => name && alias);
}

function fold(name: string): string {
  return name.normalize().replace(/\s+/g, " ").toLowerCase();
}

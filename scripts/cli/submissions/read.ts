import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import type { SourceFile } from "../../../engine/languages/program.ts";
import { attempt, Failure, reasonOf } from "../errors.ts";
import { groupUploads } from "./canvas.ts";
import { Collector, isClutter } from "./collector.ts";

/** One student's work. */
export interface Submission {
  name: string;
  files: SourceFile[];
  /** Why there are no files. */
  fault?: string;
}

/** Where tools put copies of the source, and scripts of their own. */
const GENERATED = /(^|\/)(bin|build|dist|out|target|docs?|javadoc|coverage)\//i;

export function isFolder(path: string): boolean {
  return attempt("read", path, () => statSync(path).isDirectory());
}

/** Reads a file, a folder or a zip archive. What is wrong with it becomes its `fault`. */
export function readSubmission(path: string): Submission {
  const { name: stem, base } = parse(resolve(path).normalize());
  return { name: existsSync(path) && isFolder(path) ? base : stem, ...collect([[path, base]]) };
}

/** Reads what is at each path, under the name beside it. */
function collect(parts: [path: string, name: string][]): Omit<Submission, "name"> {
  const collector = new Collector();
  try {
    for (const [path, name] of parts) collector.add(path, name);
  } catch (error) {
    return { files: [], fault: `It could not be read: ${reasonOf(error)}.` };
  }
  const all = collector.files.sort((a, b) => compareText(a.name, b.name));
  const written = all.filter((file) => !GENERATED.test(file.name));
  if (all.length) return { files: written.length ? written : all };
  return { files: [], fault: describeCodeless(collector.others.sort()) };
}

function describeCodeless(others: string[]): string {
  if (!others.length) return "It is empty.";
  const listed = others.slice(0, 3).map((name) => basename(name)).join(", ") + (others.length > 3 ? ", …" : "");
  return `It has no .java, .ts or .js file, only ${listed}.`;
}

/** Reads each file, folder and zip archive directly in `folder`, but not the command's own files in `except`. */
export function readSubmissions(folder: string, except: (string | undefined)[] = []): Submission[] {
  const own = except.map((path) => path && resolve(path));
  const entries = attempt("read", folder, () => readdirSync(folder))
    .filter((entry) => !isClutter(entry) && !own.includes(resolve(folder, entry))).sort();
  if (!entries.length) throw new Failure(`there are no submissions in ${folder}`);
  const groups = [...groupUploads(entries)],
    grouped = new Set(groups.flatMap(([, own]) => own.map(({ entry }) => entry)));
  const singles = entries.filter((entry) => !grouped.has(entry));
  const submissions = [
    ...singles.map((entry) => readSubmission(join(folder, entry))),
    ...groups.map(([name, own]) => ({ name, ...collect(own.map(({ entry, file }) => [join(folder, entry), file])) })),
  ];
  return submissions.map((submission, i) => {
    // Of ada.zip and ada.pdf, the one with code is "ada". If both have code, they keep their endings.
    const clash = submissions.some((other) =>
      other !== submission && other.name === submission.name && (submission.fault || !other.fault)
    );
    return clash ? { ...submission, name: singles[i]?.normalize() ?? `${submission.name} (files)` } : submission;
  }).sort((a, b) => compareText(a.name, b.name));
}

/** An order that is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

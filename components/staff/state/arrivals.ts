// Telling what a teacher has dropped on the page.
import { readAssignment } from "../../../engine/classroom/assignment/mod.ts";
import { Failure } from "../../../engine/classroom/executor/mod.ts";
import {
  type Entry,
  type FileEntry,
  isFolder,
  isZip,
  listTidily,
  openZip,
  readSubmission,
  readSubmissions,
  textOf,
} from "../../../engine/classroom/submissions/mod.ts";
import type { Materials } from "./classroom.ts";

export interface Arrivals {
  /** A platform's download, or a file, folder or archive for each student. */
  work: Entry[];
  assignment?: Entry;
  spreadsheet?: FileEntry;
}

export async function sortArrivals(entries: Entry[]): Promise<Arrivals> {
  const arrivals: Arrivals = { work: [] };
  for (const entry of entries) {
    if (!isFolder(entry) && /\.(csv|tsv|xls)$/i.test(entry.name)) arrivals.spreadsheet = entry;
    else if (isSettings(entry)) return { work: [], assignment: together(entries) };
    else if (await holdsAssignment(entry)) arrivals.assignment = entry;
    else arrivals.work.push(entry);
  }
  return arrivals;
}

export async function readClass(entries: Entry[]): Promise<Pick<Materials, "download" | "submissions">> {
  const root = together(entries);
  return { download: root.name, submissions: await readSubmissions(root) };
}

/** Of an assignment's folder, just the files that it needs. */
export async function readAssignmentFiles(entries: Entry[]): Promise<Materials["assignment"]> {
  const root = together(entries);
  const { folder } = await readAssignment(root);
  const files = await Promise.all(
    Array.from(folder.used, async ([name, file]) => ({ name, text: await textOf(file) })),
  );
  return { name: root.name, files };
}

export async function readSolution(entries: Entry[]): Promise<Materials["solution"]> {
  const { files, fault } = await readSubmission(together(entries));
  if (fault) throw new Failure(`The solution cannot be used. ${fault}`);
  return files;
}

/** One folder or archive stands for itself, and anything else is put in a folder. */
function together(entries: Entry[]): Entry {
  const [first] = entries;
  if (entries.length === 1 && (isFolder(first) || isZip(first))) return first;
  return { name: entries.length === 1 ? first.name : "the chosen files", list: () => Promise.resolve(entries) };
}

function isSettings({ name }: Entry): boolean {
  return /^assignment\.ya?ml$/i.test(name);
}

async function holdsAssignment(entry: Entry): Promise<boolean> {
  try {
    const inside = await listInside(entry);
    return inside.some(isSettings) || (inside.length === 1 && (await listInside(inside[0])).some(isSettings));
  } catch {
    return false; // Reading it as students' work will say what is wrong with it.
  }
}

async function listInside(entry: Entry): Promise<Entry[]> {
  if (isFolder(entry)) return await listTidily(entry);
  return isZip(entry) ? await listTidily(await openZip(entry)) : [];
}

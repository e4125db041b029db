import { dialectOf } from "../../languages/mod.ts";
import { type PlatformName, recognizeDownload, type Upload } from "./platforms/mod.ts";
import { baseName, compareText, type Entry, groupBy, isFolder, listTidily, ReadError, stemOf } from "./tree.ts";
import { isGenerated, noWork, readWork, type Work } from "./work.ts";
import { isZip, openZip } from "./zip.ts";

/** Who handed something in, as a course platform tells it. */
export interface Student {
  platform: PlatformName;
  name: string;
  id: string;
  /** Only Canvas tells. */
  late?: boolean;
}

/** One student's work. */
export interface Submission extends Work {
  /** No other submission of the class has this name. It holds no platform's id. */
  name: string;
  student?: Student;
}

const MAX_DOWNLOAD_BYTES = 2 ** 30;
const MAX_SUBMISSIONS = 10_000;
const MAX_WRAPPERS = 2;

/** Reads a file, a folder or a zip archive as one submission. What is wrong with it becomes its `fault`. */
export async function readSubmission(entry: Entry): Promise<Submission> {
  const name = stemOf(entry);
  try {
    return { name, ...await readWork(isFolder(entry) ? await listTidily(entry) : [entry]) };
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    return { name, ...noWork(`It could not be read: ${error.message}.`) };
  }
}

/**
 * Reads a class's submissions, in order of name, from a folder or a zip archive. That is a platform's download, or has
 * a file, folder or archive for each student.
 * @throws {ReadError} if it cannot be opened, or holds none.
 */
export async function readSubmissions(root: Entry): Promise<Submission[]> {
  const entries = await listClass(root);
  if (!entries.length) throw new ReadError(`there are no submissions in ${root.name}`);
  const { platform, uploads = [] } = await recognizeDownload(entries) ?? {};
  const recognized = new Set(uploads.map(({ entry }) => entry));
  const plain = entries.filter((entry) => !recognized.has(entry) && entry.name !== platform?.index);
  const byStudent = [...groupBy(uploads, ({ id }) => id)].sort(([a], [b]) => compareText(a, b));
  if (plain.length + byStudent.length > MAX_SUBMISSIONS) {
    throw new ReadError(`${root.name} holds more than ${MAX_SUBMISSIONS.toLocaleString("en")} submissions`);
  }
  const submissions: Submission[] = [];
  for (const [, own] of byStudent) submissions.push(await readUploads(platform!.name, own));
  for (const namesakes of groupBy(plain, stemOf).values()) submissions.push(...await readNamesakes(namesakes));
  const names = distinctNames(submissions.map(({ name }) => name));
  return submissions.map((each, index) => ({ ...each, name: names[index] })).sort((a, b) =>
    compareText(a.name, b.name)
  );
}

/** Whether something that could be one submission is a class's: a folder, or an archive of several students' work. */
export async function holdsClass(root: Entry): Promise<boolean> {
  if (isFolder(root)) return true;
  if (!isZip(root)) return false;
  const entries = await listClass(root);
  if (await recognizeDownload(entries)) return true;
  if (entries.some((entry) => !isFolder(entry) && dialectOf(entry.name))) return false;
  // In one project no two files have the same name. In a class, many do.
  const seen = new Set<string>();
  for (const entry of entries.filter(({ name }) => !isGenerated(`${name}/`))) {
    const names = (await readSubmission(entry)).files.map(({ name }) => baseName(name));
    if (names.some((name) => seen.has(name))) return true;
    for (const name of names) seen.add(name);
  }
  return false;
}

/** Makes names differ by numbering the later ones: "Ada", "Ada (2)". Two are the same if `keyOf` makes them so. */
export function distinctNames(names: string[], keyOf = (name: string): string => name): string[] {
  const reserved = new Set(names.map(keyOf));
  const lastNumbers = new Map<string, number>();
  return names.map((name) => {
    let number = (lastNumbers.get(keyOf(name)) ?? 0) + 1;
    while (number > 1 && reserved.has(keyOf(`${name} (${number})`))) number++;
    lastNumbers.set(keyOf(name), number);
    return number > 1 ? `${name} (${number})` : name;
  });
}

/** The entries that stand for students. An archive may have been made of the folder that holds them. */
async function listClass(root: Entry): Promise<Entry[]> {
  let entries = await open(root);
  if (isZip(root) && entries.length === 1 && isFolder(entries[0]) && !await recognizeDownload(entries)) {
    entries = await open(entries[0]);
  }
  const uploads = new Set((await recognizeDownload(entries))?.uploads.map(({ entry }) => entry));
  const fewestStudents = entries.length === 1 ? 1 : 2;
  const found: Entry[] = [];
  for (const entry of entries) {
    const download = uploads.has(entry) ? undefined : await downloadIn(entry, fewestStudents);
    found.push(...download ?? [entry]);
  }
  // A download may have been unpacked beside itself.
  return [...new Map(found.map((entry) => [entry.name, entry])).values()];
}

/** The entries of a platform's download that lies in the class's folder, as when each section has its own. */
async function downloadIn(entry: Entry, fewestStudents: number, wrappers = MAX_WRAPPERS): Promise<Entry[] | undefined> {
  try {
    const inside = await open(entry);
    const download = await recognizeDownload(inside);
    if (download) return groupBy(download.uploads, ({ id }) => id).size >= fewestStudents ? inside : undefined;
    if (inside.length === 1 && wrappers) return await downloadIn(inside[0], fewestStudents, wrappers - 1);
  } catch (error) {
    // Then it is one student's, whose row will say what is wrong with it.
    if (!(error instanceof ReadError)) throw error;
  }
}

async function open(entry: Entry): Promise<Entry[]> {
  if (isFolder(entry)) return await listTidily(entry);
  if (!isZip(entry)) throw new ReadError(`${entry.name} is neither a folder nor a zip archive`);
  if (entry.size > MAX_DOWNLOAD_BYTES) throw new ReadError(`${entry.name} is larger than 1 GB; unpack it first`);
  return await listTidily(await openZip(entry));
}

async function readUploads(platform: PlatformName, uploads: Upload[]): Promise<Submission> {
  const [{ student: name, id, late }] = uploads;
  const student = { platform, name, id, late };
  const times = uploads.map(({ attempt = 0 }) => attempt);
  if (times.length > 1 && times.some(Number.isNaN)) {
    const fault = "The dates of its attempts cannot be read. Download it in English, or keep only the last attempt.";
    return { name, student, ...noWork(fault) };
  }
  const lastTime = Math.max(...times);
  const entries: Entry[] = [];
  for (const { entry, file } of uploads.filter((_, index) => Object.is(times[index], lastTime))) {
    if (!file && isFolder(entry)) entries.push(...await listTidily(entry));
    else entries.push({ ...entry, name: file || entry.name });
  }
  const work = await readWork(entries);
  const attempts = new Set(times).size;
  if (attempts > 1) work.notes.unshift(`This is the last of ${attempts} attempts.`);
  return { name, student, ...work };
}

/** Of ada.zip and ada.pdf, the one with code is "ada". If both have code, they keep their endings. */
async function readNamesakes(entries: Entry[]): Promise<Submission[]> {
  const submissions: Submission[] = [];
  for (const entry of entries) submissions.push(await readSubmission(entry));
  const withCode = submissions.filter(({ fault }) => !fault);
  return submissions.map((submission, index) => {
    const keepsStem = submissions.length === 1 || (withCode.length === 1 && !submission.fault);
    return keepsStem ? submission : { ...submission, name: entries[index].name.normalize() };
  });
}

// Files on their way into a lab and out of it.
import { dialectOf, LIMITS, type SourceFile } from "../../../engine/languages/mod.ts";
import { findNameFault, tidy } from "./files.ts";

/** The milliseconds for which the browser may still be reading a download. */
const DOWNLOAD_TIME = 60_000;

/** Reads one source file that was opened, dropped or fetched. */
export async function readSource(name: string, blob: Blob): Promise<SourceFile> {
  const fault = findNameFault(name, []);
  if (fault) throw new Error(fault);
  if (blob.size > LIMITS.characters) throw new Error(`${name} is too large: a file can have at most 1 MB.`);
  return tidy({ name, text: await blob.text() });
}

/** Reads source files and zips of them. Other files are passed over, unless there is nothing else. */
export async function readChosen(chosen: readonly File[]): Promise<SourceFile[]> {
  const usable = chosen.filter((file) => isZip(file) || dialectOf(file.name));
  const lists = await Promise.all((usable.length ? usable : chosen).map(readSourceOrZip));
  return lists.flat();
}

/** Lets the user choose files. Resolves with none if they cancel. */
export function askForFiles(): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...input.files!]);
    input.click();
  });
}

/** Saves a single file as it is, and several as one zip. */
export async function download(files: readonly SourceFile[]): Promise<void> {
  const [{ name, text }] = files;
  if (files.length === 1) return save(name, new Blob([text], { type: "application/octet-stream" }));
  const { writeZip } = await import("./zip.ts");
  save(name.replace(/\.\w+$/, ".zip"), await writeZip(files));
}

async function readSourceOrZip(file: File): Promise<SourceFile[]> {
  if (!isZip(file)) return [await readSource(file.name, file)];
  const { readZip } = await import("./zip.ts");
  return await readZip(file);
}

function isZip({ name }: File): boolean {
  return /\.zip$/i.test(name);
}

function save(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

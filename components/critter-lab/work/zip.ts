// Imported only when it is needed, so that the zip library does not run as the lab loads.
import {
  BlobReader,
  BlobWriter,
  type FileEntry,
  TextReader,
  TextWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { dialectOf, LIMITS, type SourceFile } from "../../../engine/languages/mod.ts";
import { tidy, TOO_MANY_FILES } from "./files.ts";

/** A page's content security policy may forbid the library's workers. */
const OPTIONS = { useWebWorkers: false };
const HIDDEN = /(^|\/)(\.|__MACOSX\/|node_modules\/)/;

export async function writeZip(files: readonly SourceFile[]): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter("application/zip"), OPTIONS);
  for (const { name, text } of files) await zip.add(name, new TextReader(text));
  return await zip.close();
}

/** The source files in a zip, without the folders that all of them lie in. */
export async function readZip(file: File): Promise<SourceFile[]> {
  const unreadable = (): never => {
    throw new Error(`${file.name} could not be unpacked. Unpack it yourself, and open the files in it.`);
  };
  const entries = await new ZipReader(new BlobReader(file), OPTIONS).getEntries().catch(unreadable);
  const sources = entries.filter((entry): entry is FileEntry =>
    !entry.directory && !!dialectOf(entry.filename) && !HIDDEN.test(entry.filename)
  );
  const size = sources.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (!sources.length) throw new Error(`${file.name} holds no source file.`);
  if (sources.length > LIMITS.files) throw new Error(TOO_MANY_FILES);
  if (size > LIMITS.characters) throw new Error(`${file.name} is too large: its code can have at most 1 MB.`);
  const folder = sharedFolder(sources.map(({ filename }) => filename));
  return await Promise.all(sources.map(async (entry) => {
    const text = await entry.getData(new TextWriter()).catch(unreadable);
    return tidy({ name: entry.filename.slice(folder.length), text });
  }));
}

function sharedFolder(paths: string[]): string {
  let folder = paths[0].replace(/[^/]*$/, "");
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}

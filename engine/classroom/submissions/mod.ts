/**
 * Reads what students hand in, from a tree of files that may be on a disk, in a zip archive or dropped on a page.
 *
 * ```ts
 * const download = folderOf("class", [fileOf("ada/Ant.java", new Blob(["class Ant extends Critter {}"]))]);
 * const [ada] = await readSubmissions(download); // { name: "ada", files: [{ name: "Ant.java", text }], … }
 * ```
 * @module
 */
export type { PlatformName } from "./platforms/mod.ts";
export { distinctNames, holdsClass, readSubmission, readSubmissions, type Student, type Submission } from "./read.ts";
export {
  baseName,
  compareText,
  type Entry,
  type FileEntry,
  fileOf,
  type FolderEntry,
  folderOf,
  groupBy,
  isFolder,
  listTidily,
  ReadError,
  textOf,
} from "./tree.ts";
export { isZip, openZip, type OutputFiles, writeZip } from "./zip.ts";

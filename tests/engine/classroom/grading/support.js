import { fileOf, folderOf, writeZip } from "../../../../engine/classroom/submissions/mod.ts";

export function zip(files) {
  return writeZip(new Map(Object.entries(files)));
}

/** A folder in memory. A path that ends in "/" is an empty folder. */
export function folder(files, name = "class") {
  return folderOf(name, Object.entries(files).map(([path, content]) => file(path, content)));
}

export function file(name, content) {
  return fileOf(name, new Blob([content]));
}

export function within(path, files) {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${path}/${name}`, content]));
}

// Which file an import means, and what that file offers.
import type { AnyNode } from "acorn";
import { didYouMean } from "../program/mod.ts";
import type { Binding, ScriptFile } from "./file.ts";
import { isNamedDeclaration, nameOf } from "./tree.ts";

export type Exports = Map<string, Binding>;

/** All that a file declares counts as exported. `seen` ends a circle of `export … from`. */
export function exportsOf(file: ScriptFile, files: ScriptFile[], seen = new Map<ScriptFile, Exports>()): Exports {
  if (seen.has(file)) return seen.get(file)!;
  const exports = new Map(file.declared);
  seen.set(file, exports);
  for (const statement of file.tree.body) {
    if (!statement.type.startsWith("Export")) continue;
    const path = "source" in statement && statement.source ? nameOf(statement.source) : undefined;
    const source = path === undefined ? undefined : findFile(files, file, path);
    const locals = source ? exportsOf(source, files, seen) : file.declared;
    for (const [exported, local] of exportedNames(statement, locals)) {
      const isHidden = statement.type === "ExportAllDeclaration" && exports.has(exported);
      if (locals.has(local) && !isHidden) exports.set(exported, locals.get(local)!);
    }
  }
  return exports;
}

function exportedNames(statement: AnyNode, locals: Exports): [exported: string, local: string][] {
  if (statement.type === "ExportAllDeclaration") return [...locals.keys()].map((name) => [name, name]);
  if (statement.type === "ExportNamedDeclaration") {
    return statement.specifiers.map(({ exported, local }) => [nameOf(exported), nameOf(local)]);
  }
  const declaration = statement.type === "ExportDefaultDeclaration" && statement.declaration as AnyNode;
  return declaration && isNamedDeclaration(declaration) ? [["default", declaration.id.name]] : [];
}

export function findFile(files: ScriptFile[], from: ScriptFile, path: string): ScriptFile | undefined {
  const wanted = partsOf(from.name).slice(0, -1);
  for (const part of partsOf(path)) {
    if (part === "..") wanted.pop();
    else if (part !== ".") wanted.push(part);
  }
  const stemOf = ({ name }: ScriptFile): string => partsOf(name).at(-1)!;
  // Course platforms flatten folders, so the name alone will do. They and browsers also number copies: `Cat (1).js`.
  return files.find(({ name }) => partsOf(name).join("/") === wanted.join("/")) ??
    files.find((file) => stemOf(file) === wanted.at(-1)) ??
    files.find((file) => stemOf(file).replace(/(-\d+| ?\(\d+\))$/, "") === wanted.at(-1));
}

/** A path's folders and name, without capitals or an ending, so that `./cat.js` finds `Cat.ts`. */
function partsOf(path: string): string[] {
  return path.normalize().toLowerCase().replace(/\.[cm]?[jt]s$/, "").split(/[\\/]/);
}

export function explainMissingFile(files: ScriptFile[], path: string): string {
  if (!path.startsWith(".")) return `"${path}" cannot be imported. Only your own files and "critter-world/engine" can.`;
  return `There is no file "${path}".${didYouMean(path, files.map(({ name }) => `./${name}`), '"', '"')}`;
}

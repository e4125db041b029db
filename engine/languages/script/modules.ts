// Which file an import means, and what that file offers.
import type { AnyNode } from "acorn";
import { didYouMean } from "../spelling.ts";
import { type Binding, isNamedDeclaration, nameOf, type Unit } from "./unit.ts";

/** All that a file declares counts as exported. `seen` ends a circle of `export … from`. */
export function exportsOf(
  unit: Unit,
  units: Unit[],
  seen = new Map<Unit, Map<string, Binding>>(),
): Map<string, Binding> {
  if (seen.has(unit)) return seen.get(unit)!;
  const exports = new Map(unit.declared);
  seen.set(unit, exports);
  for (const node of unit.tree.body) {
    const file = "source" in node && node.source && node.type !== "ImportDeclaration" &&
      findFile(units, unit, nameOf(node.source));
    const locals = file ? exportsOf(file, units, seen) : unit.declared;
    const offer = (name: string, local: string) => locals.has(local) && exports.set(name, locals.get(local)!);
    if (node.type === "ExportAllDeclaration") {
      for (const name of locals.keys()) if (!exports.has(name)) offer(name, name);
    } else if (node.type === "ExportNamedDeclaration") {
      for (const { exported, local } of node.specifiers) offer(nameOf(exported), nameOf(local));
    } else if (node.type === "ExportDefaultDeclaration") {
      const declaration = node.declaration as AnyNode;
      if (isNamedDeclaration(declaration)) offer("default", declaration.id.name);
    }
  }
  return exports;
}

/** A path's folders and name, without capitals or an ending, so that `./cat.js` finds `Cat.ts`. */
function partsOf(path: string): string[] {
  return path.normalize().toLowerCase().replace(/\.[cm]?[jt]s$/, "").split(/[\\/]/);
}

export function findFile(units: Unit[], from: Unit, path: string): Unit | undefined {
  const wanted = partsOf(from.name).slice(0, -1);
  for (const part of partsOf(path)) part === ".." ? wanted.pop() : part === "." || wanted.push(part);
  // Course platforms flatten folders, so the name alone will do. They and browsers also number copies: `Cat (1).js`.
  return units.find(({ name }) => `${partsOf(name)}` === `${wanted}`) ??
    units.find(({ name }) => partsOf(name).at(-1) === wanted.at(-1)) ??
    units.find(({ name }) => partsOf(name).at(-1)!.replace(/(-\d+| ?\(\d+\))$/, "") === wanted.at(-1));
}

export function missingFile(units: Unit[], path: string): string {
  if (!path.startsWith(".")) return `"${path}" cannot be imported. Only your own files and "critter-world/engine" can.`;
  return `There is no file "${path}".${didYouMean(path, units.map(({ name }) => `./${name}`), '"', '"')}`;
}

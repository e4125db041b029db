// A program that defines a world.
import type { AnyNode } from "acorn";
import type { SourceFile } from "../program/mod.ts";
import type { Binding, ScriptFile } from "./file.ts";
import { tokenize } from "./tokens.ts";
import { holds, nameOf } from "./tree.ts";

const DEFINE = "defineWorld";

/** It must also answer for a file that does not parse, so that a slip there is reported as that. */
export function callsDefineWorld({ text }: SourceFile): boolean {
  const call = new RegExp(`\\b${DEFINE}\\s*[(<]`, "g");
  const calls = [...text.matchAll(call)].map(({ index }) => index);
  if (!calls.length) return false;
  const prose = tokenize(text).filter(({ kind }) => kind === "comment" || kind === "text");
  return calls.some((offset) => !prose.some(({ start, end }) => start <= offset && offset < end));
}

/** What a file names in its calls of `defineWorld`: the world's own species and bases. */
export function namedInDefinition(file: ScriptFile): Binding[] {
  const calls = file.nodes.filter(isDefinition);
  const uses = [...file.uses.values()].filter(({ node }) => calls.some((call) => holds(call, node)));
  return uses.flatMap(({ binding }) => binding ?? []);
}

function isDefinition(node: AnyNode): boolean {
  if (node.type !== "CallExpression") return false;
  return nameOf(node.callee.type === "MemberExpression" ? node.callee.property : node.callee) === DEFINE;
}

// Reads what a species can call from the engine's source, so that the lab's completions never fall behind it.
import { globSync, readFileSync } from "node:fs";
import type { Api, Member } from "../../../engine/languages/mod.ts";
import { worlds } from "../../../engine/mod.ts";
import { root } from "../../paths.ts";

const DECLARATION = /^export (?:abstract )?(?:class|interface) (\w+)(?: extends (\w+))? \{\n([^]*?)^\}/gm;
const MEMBER =
  /^ {2}\/\*\* (.+) \*\/\n {2}(?:(?:abstract|readonly|protected) )*(get )?(\w+)(?:<\w+>)?(?:\((.*?)\))?: (\w+)/gm;

/** The worlds' base classes, and the types that their members take and return. */
export function readApi(): Api {
  const declared = new Map<string, { parent?: string; body: string }>();
  for (const file of globSync(root("engine/{core,worlds}/**/*.ts"))) {
    for (const [, name, parent, body] of readFileSync(file, "utf8").matchAll(DECLARATION)) {
      declared.set(name, { parent, body });
    }
  }
  const membersOf = (name = ""): Member[] => {
    const { parent, body } = declared.get(name) ?? {};
    return body === undefined ? [] : [...Array.from(body.matchAll(MEMBER), readMember), ...membersOf(parent)];
  };
  const api: Api = {};
  const include = (name: string): void => {
    if (name in api || !declared.has(name)) return;
    for (const { type, parameters = [] } of api[name] = membersOf(name)) {
      [type, ...parameters.map(([, type]) => type)].forEach(include);
    }
  };
  Object.values(worlds).flatMap(({ description }) => Object.keys(description.bases)).forEach(include);
  return api;
}

function readMember([, doc, getter, name, list, type]: RegExpMatchArray): Member {
  const parameters = getter || list === undefined
    ? undefined
    : Array.from(list.matchAll(/([a-z]\w*): (\w*)/g), ([, name, type]): [string, string] => [name, type]);
  return { name, parameters, type, doc: doc.replaceAll("`", "") };
}

// Mistakes that parse, and would only show later or never.
import type { AnyNode, MemberExpression } from "acorn";
import { closest } from "../../core/mod.ts";
import { didYouMean, either } from "../program/mod.ts";
import type { TopClass } from "./classes.ts";
import type { ScriptFile } from "./file.ts";
import type { EngineOffer } from "./offer.ts";
import { isFunction, nameOf } from "./tree.ts";

const NO_IMPORT = "import() and import.meta are not available here. Your files see each other's classes without them.";
const NO_WAITING = "async and await are not available here: a method must give its answer at once.";

export function lint(file: ScriptFile, offer: EngineOffer): void {
  for (const node of file.nodes) {
    if (importsLate(node)) file.report(node, NO_IMPORT);
    else if (waits(node)) file.report(node, NO_WAITING);
    else if (node.type === "MemberExpression" && !node.computed) checkMember(file, node, offer);
  }
}

function importsLate(node: AnyNode): boolean {
  return node.type === "ImportExpression" || (node.type === "MetaProperty" && node.meta.name === "import");
}

function waits(node: AnyNode): boolean {
  return node.type === "AwaitExpression" || ("async" in node && node.async) || ("await" in node && node.await);
}

/** Catches `Direction.north`, `Math.flor` and `Zoo.species.dog`. */
function checkMember(file: ScriptFile, { object, property }: MemberExpression, offer: EngineOffer): void {
  const path = builtInPath(file, object);
  const name = nameOf(property);
  const members = knownMembers(path, offer);
  if (!members || members.includes(name) || name in Object.prototype) return;
  const list = path === "Math" ? "" : ` Use ${either(members)}.`;
  file.report(property, `There is no ${path}.${name}.${didYouMean(name, members, `${path}.`) || list}`);
}

function knownMembers(path: string, { species, constants }: EngineOffer): readonly string[] | undefined {
  if (path === "Math") return Object.getOwnPropertyNames(Math);
  const [first, second] = path.split(".");
  return second === "species" ? species.get(first) : constants.get(path);
}

/** Such as `"Zoo.species"`, if the expression starts with a name that is not the user's own. */
function builtInPath(file: ScriptFile, node: AnyNode): string {
  if (node.type === "MemberExpression" && !node.computed && node.object.type === "Identifier") {
    return `${builtInPath(file, node.object)}.${nameOf(node.property)}`;
  }
  const binding = file.uses.get(node)?.binding;
  return binding && !binding.file ? binding.name : "";
}

/** A method that nobody calls, and that is nearly one that the world calls, is a slip: `getcolor`, `onEaten`. */
export function reportMisspeltMethods(critters: TopClass[], files: ScriptFile[], { methods }: EngineOffer): void {
  const called = new Set(files.flatMap(({ nodes }) => nodes.map(memberNameIn)));
  for (const { file, node, members } of critters) {
    const unwritten = ["constructor", ...methods].filter((method) => !members.has(method));
    for (const member of node.body.body) {
      if (member.type === "StaticBlock" || member.static || !isFunction(member.value)) continue;
      const name = nameOf(member.key);
      const meant = !methods.includes(name) && !called.has(name) && closest(name, unwritten);
      if (!meant) continue;
      const severity = meant.toLowerCase() === name.toLowerCase() ? "error" : "warning";
      file.report(member.key, `Nothing calls ${name}(). Did you mean ${meant}()?`, severity);
    }
  }
}

/** Rules name a method in a text, as in `grid.call(critter, "win")`. */
function memberNameIn(node: AnyNode): string {
  if (node.type === "MemberExpression") return nameOf(node.property);
  return node.type === "Literal" ? nameOf(node) : "";
}

// What to say about a name that is not defined.
import type { AnyNode } from "acorn";
import { closest } from "../../core/mod.ts";
import { either, speciesNames, WORLD_NAMES } from "../program/mod.ts";
import type { ScriptFile } from "./file.ts";
import type { EngineOffer } from "./offer.ts";
import { holds, nameOf, nodesOf, ownMemberIn } from "./tree.ts";

/** Where a name is used. */
interface Site {
  file: ScriptFile;
  node: AnyNode;
}

/** Names that are left out of the sandbox on purpose, and why. */
const WITHHELD: [RegExp, string][] = [
  [/^(Date|performance|Temporal)$/, "with a clock, the same seed would not give the same run. Count steps in a field."],
  [/^(Promise|set(Timeout|Interval)|queueMicrotask|requestAnimationFrame)$/, "a method must give its answer at once."],
  [/^(alert|prompt|confirm|print|System)$/, "use console.log(…) to print."],
  [/^(require|module|exports)$/, "your files see each other's classes without it."],
  [/^(crypto|Random)$/, "use this.random.int(n) or Math.random()."],
  [/^Color$/, 'a colour is text, such as "red" or "#ff8800".'],
  [/^(\w+\d+(Clamped)?Array|(Shared)?ArrayBuffer|DataView)$/, "use a plain array."],
  [
    /^(eval|Function|Proxy|WeakRef|Intl|globalThis|window|self|document|fetch|localStorage|process|Deno)$/,
    "a species runs in a sandbox.",
  ],
];

const KEYWORD_VALUES = ["true", "false", "null", "this"];
/** A shorter member is near too many names. */
const SHORTEST_GUESSED_MEMBER = "this.four".length;

/** Says why a name is not defined, and what was probably meant. */
export function explainUnknownName(name: string, offer: EngineOffer, known: Iterable<string>, site?: Site): string {
  const members = site ? membersAround(site, offer) : [];
  const member = members.find((each) => each.endsWith(`.${name}`) || each.endsWith(`.#${name}`));
  if (member) return `${name} is not defined. Did you mean ${member}?`;
  const absence = explainAbsence(name, offer);
  if (absence) return absence;

  const locals = site ? localsAround(site) : [];
  const guess = site && isAnsweredAsText(site)
    ? closest(name, locals) ?? `"${name}"`
    : closest(name, [...locals, ...known, ...KEYWORD_VALUES]) ?? guessEngineName(name, offer) ??
      closest(`this.${name}`, members.filter(({ length }) => length >= SHORTEST_GUESSED_MEMBER));
  const advice = guess ? `Did you mean ${guess}?` : "Check its spelling, or declare it with let or const.";
  return `${name} is not defined. ${advice}`;
}

/** Why a name that exists elsewhere does not here. */
function explainAbsence(name: string, { target, stock }: EngineOffer): string | undefined {
  const reason = WITHHELD.find(([pattern]) => pattern.test(name))?.[1];
  if (reason) return `${name} is not available here: ${reason}`;
  if (!target) return undefined;
  const instead = `In ${target.profile.name}, a species extends ${either(target.profile.bases)}.`;
  const home = stock.find((other) => speciesNames(other).includes(name));
  if (home) return `${name} belongs to the ${home.profile.name} rules. ${instead}`;
  if (WORLD_NAMES.includes(name)) return `${name} is for a program that calls defineWorld. ${instead}`;
}

/** `NORTH`, `Cat` and `Critter` are how Java names these. */
function guessEngineName(name: string, { constants, species, bases }: EngineOffer): string | undefined {
  for (const [family, members] of constants) {
    if (members.includes(name.toUpperCase())) return `${family}.${name.toUpperCase()}`;
  }
  for (const [world, names] of species) {
    if (/^[A-Z]/.test(name) && names.includes(name.toLowerCase())) return `${world}.species.${name.toLowerCase()}`;
  }
  return /critter$/i.test(name) ? [...bases.keys()][0] : undefined;
}

/** Whether a name is all that `getColor` or `toString` returns, as in `return tan;`. */
function isAnsweredAsText({ file: { nodes }, node }: Site): boolean {
  const isLook = (each: AnyNode): boolean =>
    each.type === "MethodDefinition" && ["getColor", "toString"].includes(nameOf(each.key));
  return nodes.some((each) => each.type === "ReturnStatement" && each.argument === node) &&
    nodes.some((each) => isLook(each) && holds(each, node));
}

function localsAround({ file, node }: Site): string[] {
  const scopes = file.scopes.filter(({ block }) => holds(block as AnyNode, node));
  return scopes.flatMap(({ variables }) => variables.map(({ name }) => name));
}

/** The fields and methods of the class around a node, as they are written to reach them: `this.steps`. */
function membersAround({ file, node }: Site, { methods, fields }: EngineOffer): string[] {
  const owner = file.nodes.findLast((each) => each.type === "ClassDeclaration" && holds(each, node));
  if (owner?.type !== "ClassDeclaration") return [];
  const written = nodesOf(owner).flatMap((each) => {
    if (each.type === "PropertyDefinition" || each.type === "MethodDefinition") {
      return `${each.static ? owner.id?.name : "this"}.${nameOf(each.key)}`;
    }
    const name = ownMemberIn(each);
    return name ? `this.${name}` : [];
  });
  return [...written, ...[...methods, ...fields].map((name) => `this.${name}`)];
}

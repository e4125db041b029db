import type { AnyNode } from "acorn";
import { worlds } from "../../worlds/worlds.ts";
import { CONSTANTS, describeWorld, engineNames, inheritedFields, methodNames, worldName } from "../names.ts";
import { closest, either } from "../spelling.ts";
import { nameOf, nodesOf, type Unit } from "./unit.ts";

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

/** Says why a name is not defined, and what was probably meant. */
export function unknownName(
  name: string,
  rules: string,
  known: Iterable<string>,
  at?: { unit: Unit; node: AnyNode },
): string {
  const members = at ? membersAround(at.unit, at.node, rules) : [];
  const member = members.find((each) => each.endsWith(`.${name}`) || each.endsWith(`.#${name}`));
  if (member) return `${name} is not defined. Did you mean ${member}?`;
  const reason = WITHHELD.find(([pattern]) => pattern.test(name))?.[1];
  if (reason) return `${name} is not available here: ${reason}`;
  const { bases, species } = describeWorld(rules);
  const home = Object.keys(worlds).find((other) => engineNames(other).includes(name));
  if (home) {
    return `${name} belongs to the ${home} rules. In ${rules}, a species extends ${either(Object.keys(bases))}.`;
  }
  const family = Object.keys(CONSTANTS).find((each) => Object.hasOwn(CONSTANTS[each], name.toUpperCase()));
  const guess =
    (at && isAnsweredAsText(at.unit, at.node)
      ? closest(name, localsAround(at.unit, at.node)) ?? `"${name}"`
      : undefined) ??
      closest(name, [...at ? localsAround(at.unit, at.node) : [], ...known, "true", "false", "null", "this"]) ??
      (family && `${family}.${name.toUpperCase()}`) ??
      (/^[A-Z]/.test(name) && Object.hasOwn(species, name.toLowerCase())
        ? `${worldName(rules)}.species.${name.toLowerCase()}`
        : undefined) ??
      (/critter$/i.test(name) ? Object.keys(bases)[0] : undefined) ??
      closest(`this.${name}`, members.filter((each) => each.length > 8));
  return `${name} is not defined. ${
    guess ? `Did you mean ${guess}?` : "Check its spelling, or declare it with let or const."
  }`;
}

function holds(outer: AnyNode, inner: AnyNode): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** Whether a name is all that `getColor` or `toString` returns, as in `return tan;`. */
function isAnsweredAsText({ nodes }: Unit, node: AnyNode): boolean {
  return nodes.some((each) => each.type === "ReturnStatement" && each.argument === node) &&
    nodes.some((each) =>
      each.type === "MethodDefinition" && /^(getColor|toString)$/.test(nameOf(each.key)) && holds(each, node)
    );
}

function localsAround({ scopes }: Unit, node: AnyNode): string[] {
  return scopes.filter(({ block }) => holds(block as AnyNode, node))
    .flatMap(({ variables }) => variables.map(({ name }) => name));
}

/** The fields and methods of the class around a node, as they are written to reach them: `this.steps`. */
function membersAround({ nodes }: Unit, node: AnyNode, rules: string): string[] {
  const owner = nodes.findLast((each) => each.type === "ClassDeclaration" && holds(each, node));
  if (owner?.type !== "ClassDeclaration") return [];
  const spelled = (key: AnyNode) => key.type === "PrivateIdentifier" ? `#${key.name}` : nameOf(key);
  const written = nodesOf(owner).flatMap((each) => {
    if (each.type === "PropertyDefinition" || each.type === "MethodDefinition") {
      return `${each.static ? owner.id?.name : "this"}.${spelled(each.key)}`;
    }
    return each.type === "MemberExpression" && each.object.type === "ThisExpression"
      ? `this.${spelled(each.property)}`
      : [];
  });
  const fields = Object.keys(inheritedFields(rules));
  return [...written, ...[...methodNames(rules), ...fields].map((name) => `this.${name}`)];
}

// Mistakes that parse, and would only show later or never.
import type { AnyNode, MemberExpression } from "acorn";
import { CONSTANTS, describeWorld, worldName } from "../names.ts";
import { didYouMean, either } from "../spelling.ts";
import { nameOf, type Unit } from "./unit.ts";

export function lint(unit: Unit, rules: string): void {
  for (const node of unit.nodes) {
    if (node.type === "ImportExpression" || node.type === "MetaProperty" && node.meta.name === "import") {
      unit.report(
        node,
        "import() and import.meta are not available here. Your files see each other's classes without them.",
      );
    } else if (waits(node)) {
      unit.report(node, "async and await are not available here: a method must give its answer at once.");
    } else if (node.type === "MemberExpression" && !node.computed) checkMember(unit, node, rules);
  }
}

function waits(node: AnyNode): boolean {
  return node.type === "AwaitExpression" || "async" in node && node.async || "await" in node && node.await;
}

/** Catches `Direction.north`, `Math.flor` and `Zoo.species.dog`. */
function checkMember(unit: Unit, { object, property }: MemberExpression, rules: string): void {
  const path = builtInPath(unit, object), name = nameOf(property);
  const owner = path === `${worldName(rules)}.species`
    ? describeWorld(rules).species
    : path === "Math"
    ? Math
    : CONSTANTS[path];
  if (typeof owner !== "object" || name in owner) return;
  const members = Object.getOwnPropertyNames(owner);
  const hint = didYouMean(name, members, `${path}.`) || (path === "Math" ? "" : ` Use ${either(members)}.`);
  unit.report(property, `There is no ${path}.${name}.${hint}`);
}

/** Such as `"Zoo.species"`, if the expression starts with one of the given names. */
export function builtInPath(unit: Unit, node: AnyNode): string {
  if (node.type === "MemberExpression" && !node.computed && node.object.type === "Identifier") {
    return `${builtInPath(unit, node.object)}.${nameOf(node.property)}`;
  }
  const binding = unit.uses.get(node)?.binding;
  return binding && !binding.unit ? binding.name : "";
}

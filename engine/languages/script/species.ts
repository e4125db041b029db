// Finds the species among a program's classes, without running any.
import type { AnyNode, Class } from "acorn";
import { describeWorld, methodNames, worldName } from "../names.ts";
import { closest } from "../spelling.ts";
import { LIMITS } from "../limits.ts";
import { type Binding, nameOf, nodesOf, type Unit } from "./unit.ts";

/** A class at the top level of a file. */
export interface FoundClass {
  /** In lower case. */
  readonly name: string;
  readonly binding: Binding;
  readonly unit: Unit;
  readonly node: Class & AnyNode;
  /** The keys of its methods and fields, by name. */
  readonly members: Map<string, AnyNode>;
  /** Itself, then the user's classes that it extends. */
  lineage: FoundClass[];
}

/** The classes that descend from the world's base classes, without those that only serve as a base for others. */
export function findSpecies(units: Unit[], rules: string): FoundClass[] {
  const { bases, required = [] } = describeWorld(rules), roots = [...Object.keys(bases), worldName(rules)];
  const classes = new Map(
    units.flatMap(({ declared }) => [...declared.values()].flatMap(readClass)).map((found) => [found.binding, found]),
  );
  if (classes.size > LIMITS.classes) {
    const { unit, node } = [...classes.values()][LIMITS.classes];
    unit.report(node, `There are ${classes.size} classes; the limit is ${LIMITS.classes}.`);
    return [];
  }
  const parentOf = ({ unit, node }: FoundClass) => unit.uses.get(node.superClass!)?.binding;
  for (const found of classes.values()) {
    for (
      let each: FoundClass | undefined = found;
      each && !found.lineage.includes(each);
      each = classes.get(parentOf(each)!)
    ) {
      found.lineage.push(each);
    }
  }
  const critters = [...classes.values()].filter(({ lineage }) => {
    const { unit, node } = lineage.at(-1)!;
    return node.superClass && mentions(unit, node.superClass, roots);
  });
  const extended = new Set(critters.map(({ lineage }) => lineage[1])), called = propertiesRead(units);
  const isIncomplete = ({ lineage }: FoundClass) =>
    Object.hasOwn(bases, parentOf(lineage.at(-1)!)?.name ?? "") &&
    required.some((method) => !lineage.some(({ members }) => members.has(method)));
  const species = new Map<string, FoundClass>(), methods = methodNames(rules);
  for (const found of critters) {
    reportSlips(found, methods, called);
    if (isAbstract(found) || extended.has(found) && isIncomplete(found)) continue;
    const twin = species.get(found.name);
    if (twin) {
      found.unit.report(
        found.node,
        `There is already a species named ${found.name}, in ${twin.unit.name}. Rename or remove one.`,
      );
    }
    species.set(found.name, found);
  }
  return [...species.values()].sort((a, b) => a.name < b.name ? -1 : 1);
}

function readClass(binding: Binding): FoundClass[] {
  const unit = binding.unit!, node = binding.node!.type === "VariableDeclarator" ? binding.node!.init : binding.node;
  if (node?.type !== "ClassDeclaration" && node?.type !== "ClassExpression") return [];
  const members = new Map<string, AnyNode>();
  for (const member of node.body.body) {
    if (member.type !== "StaticBlock" && !member.static && !member.computed) {
      members.set(nameOf(member.key), member.key);
    }
  }
  const name = binding.name === "default" ? unit.name.replace(/^.*[\\/]|\..*$/g, "") : binding.name;
  return [{ name: name.toLowerCase(), binding, unit, node, members, lineage: [] }];
}

/** Whether an expression leads to one of the engine's `names`, as `Zoo.species.cat` and `mixin(Base)` do. */
function mentions(start: Unit, expression: AnyNode, names: string[]): boolean {
  const sources = new Map([[expression, start]]);
  for (const [source, unit] of sources) {
    for (const node of nodesOf(source)) {
      const binding = unit.uses.get(node)?.binding;
      const name = node.type === "MemberExpression" ? nameOf(node.property) : binding?.unit ? "" : binding?.name;
      if (name && names.includes(name)) return true;
      const next = binding?.node?.type === "ClassDeclaration" ? binding.node.superClass : binding?.node;
      if (next) sources.set(next, binding!.unit!);
    }
  }
  return false;
}

/** Taking out the types has dropped the word from the tree. */
function isAbstract({ unit, node, binding }: FoundClass): boolean {
  return unit.lines[node.loc!.start.line - 1].match(/\babstract\s+class\s+[^\s<{]+/g)
    ?.some((words) => words.split(/\s/).at(-1) === binding.name) ?? false;
}

function propertiesRead(units: Unit[]): Set<string> {
  return new Set(
    units.flatMap(({ nodes }) =>
      nodes.flatMap((node) => node.type === "MemberExpression" ? nameOf(node.property) : [])
    ),
  );
}

/** A method that nobody calls, and that is nearly one that the world calls, is a slip: `getcolor`, `onEaten`. */
function reportSlips({ unit, node, members }: FoundClass, methods: string[], called: Set<string>): void {
  const unwritten = ["constructor", ...methods].filter((method) => !members.has(method));
  for (const member of node.body.body) {
    if (member.type === "StaticBlock" || member.static || !member.value?.type.endsWith("FunctionExpression")) continue;
    const { key } = member, name = nameOf(key);
    const meant = !methods.includes(name) && !called.has(name) && closest(name, unwritten);
    if (!meant) continue;
    const severity = meant.toLowerCase() === name.toLowerCase() ? "error" : "warning";
    unit.report(key, `Nothing calls ${name}(). Did you mean ${meant}()?`, severity);
  }
}

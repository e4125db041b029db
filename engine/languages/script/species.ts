// Finds the species among a program's classes, without running any.
import type { AnyNode } from "acorn";
import { closest } from "../../core/mod.ts";
import { isAbstract, type TopClass } from "./classes.ts";
import type { Binding, ScriptFile } from "./file.ts";
import type { EngineOffer } from "./offer.ts";
import { nameOf, nodesOf } from "./tree.ts";

/** A class that descends from one of the world's base classes. */
export interface Critter extends TopClass {
  /** Its name in lower case. */
  readonly species: string;
  /** Itself, then the user's classes that it extends. */
  readonly lineage: TopClass[];
}

export function findCritters(classes: TopClass[], offer: EngineOffer): Critter[] {
  const byBinding = new Map<Binding | undefined, TopClass>(classes.map((each) => [each.binding, each]));
  return classes
    .map((each) => ({ ...each, species: each.name.toLowerCase(), lineage: lineageOf(each, byBinding) }))
    .filter(({ lineage }) => extendsBase(lineage.at(-1)!, offer));
}

/** The critters that the world can make, in order of name: not those that only serve as a base for others. */
export function chooseSpecies(critters: Critter[], offer: EngineOffer): Critter[] {
  const extended = new Set(critters.map(({ lineage }) => lineage[1]?.binding));
  const species = new Map<string, Critter>();
  for (const critter of critters) {
    if (isAbstract(critter) || (extended.has(critter.binding) && isIncomplete(critter, offer))) continue;
    const twin = species.get(critter.species);
    if (twin) {
      const message =
        `There is already a species named ${critter.species}, in ${twin.file.name}. Rename or remove one.`;
      critter.file.report(critter.node, message);
    }
    species.set(critter.species, critter);
  }
  return [...species.values()].sort((a, b) => a.species < b.species ? -1 : 1);
}

function parentOf({ file, node }: TopClass): Binding | undefined {
  return file.uses.get(node.superClass!)?.binding;
}

function lineageOf(start: TopClass, classes: Map<Binding | undefined, TopClass>): TopClass[] {
  const lineage = new Set([start]);
  for (const member of lineage) {
    const parent = classes.get(parentOf(member));
    if (parent) lineage.add(parent);
  }
  return [...lineage];
}

function isIncomplete({ lineage, file }: Critter, { bases }: EngineOffer): boolean {
  if (file.syntaxError) return false;
  const required = bases.get(parentOf(lineage.at(-1)!)?.name ?? "") ?? [];
  return required.some((method) => !lineage.some(({ members }) => members.has(method)));
}

function extendsBase(eldest: TopClass, offer: EngineOffer): boolean {
  const { file, node: { superClass } } = eldest;
  if (!superClass) return false;
  if (superClass.type === "Identifier" && !parentOf(eldest)) return seemsMeantAsBase(superClass.name, offer);
  return leadsTo([...offer.bases.keys(), ...offer.species.keys()], superClass, file);
}

/** A class with a slip in what it extends is a species that does not compile, and not a helper that nobody uses. */
function seemsMeantAsBase(name: string, { bases, target }: EngineOffer): boolean {
  return /crit/i.test(name) || !!closest(name, [...bases.keys(), ...target?.profile.species ?? []]);
}

/** Whether an expression leads to one of the engine's `names`, as `Zoo.species.cat` and `mixin(Base)` do. */
function leadsTo(names: string[], expression: AnyNode, home: ScriptFile): boolean {
  const sources = new Map([[expression, home]]);
  for (const [source, file] of sources) {
    for (const node of nodesOf(source)) {
      if (node.type === "MemberExpression" && names.includes(nameOf(node.property))) return true;
      const binding = file.uses.get(node)?.binding;
      if (binding && !binding.file && names.includes(binding.name)) return true;
      const definition = binding?.node?.type === "ClassDeclaration" ? binding.node.superClass : binding?.node;
      if (definition) sources.set(definition, binding!.file!);
    }
  }
  return false;
}

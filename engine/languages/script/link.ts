// Finds what each name stands for. A file sees its own names, then its imports, then the other files', then the engine's.
import type { AnyNode, ImportDeclaration } from "acorn";
import { BUILT_INS, engineNames } from "../names.ts";
import { didYouMean } from "../spelling.ts";
import { exportsOf, findFile, missingFile } from "./modules.ts";
import { unknownName } from "./unknown.ts";
import { type Binding, nameOf, type Unit, type Use } from "./unit.ts";

/** The package, by name or address, or a copy of its engine beside the user's files. */
const ENGINE = /(^|[:/])critter-world\b|\/engine(\.js)?$/;

/** A program's files in the order in which they load, and what each `import * as name` holds. */
export interface Linked {
  units: Unit[];
  namespaces: Map<Binding, Map<string, Binding>>;
}

/** Gives each use its binding, and each binding a name of its own. */
export function link(units: Unit[], rules: string, extraNames: string[]): Linked {
  const given = (names: string[]) => new Map<string, Binding>(names.map((name) => [name, { name, alias: name }]));
  const engine = given([...engineNames(rules), ...extraNames]), language = given([...BUILT_INS, "Math", "console"]);
  const namespaces: Linked["namespaces"] = new Map();
  const everyone = Map.groupBy(units.flatMap(({ declared }) => [...declared.values()]), ({ name }) => name);

  function importsOf(unit: Unit): Map<string, Binding> {
    const imports = new Map<string, Binding>();
    for (const statement of unit.tree.body.filter((node) => node.type === "ImportDeclaration")) {
      const path = nameOf(statement.source), file = findFile(units, unit, path);
      const exports = file && exportsOf(file, units);
      const offered = ENGINE.test(path) && (!exports || exports.has("Direction")) ? engine : exports;
      if (!offered) unit.report(statement.source, missingFile(units, path));
      for (const specifier of statement.specifiers) {
        const { name } = specifier.local, standIn = { name, alias: name };
        imports.set(name, offered && pick(unit, specifier, offered, path) || standIn);
      }
    }
    return imports;
  }

  function pick(
    unit: Unit,
    specifier: ImportDeclaration["specifiers"][0],
    offered: Map<string, Binding>,
    path: string,
  ) {
    if (specifier.type === "ImportNamespaceSpecifier") {
      const binding = { name: specifier.local.name, alias: `${specifier.local.name}$$n${namespaces.size}` };
      namespaces.set(binding, offered);
      return binding;
    }
    const name = specifier.type === "ImportSpecifier" ? nameOf(specifier.imported) : "default";
    // A file may pass on what it has imported, and a class may be imported without braces.
    const found = offered.get(name) ?? offered.get(specifier.local.name) ??
      (offered === engine ? undefined : everyone.get(name)?.[0] ?? engine.get(name));
    const isUsed = () => [...unit.uses.values()].some(({ node }) => node.name === specifier.local.name);
    if (found || offered === engine && !isUsed()) return found;
    const missing = `"${path}" has no ${name === "default" ? "default export" : name}.`;
    unit.report(
      specifier,
      offered === engine ? unknownName(name, rules, offered.keys()) : missing + didYouMean(name, offered.keys()),
    );
  }

  function resolve(unit: Unit, { node, written }: Use, imports: Map<string, Binding>): Binding | undefined {
    const { name } = node, own = unit.declared.get(name), others = everyone.get(name) ?? [];
    // `class Human extends Human` is a student's own version of the engine's.
    if (own?.node?.type === "ClassDeclaration" && own.node.superClass === node && engine.has(name)) {
      return engine.get(name);
    }
    const found = own ?? imports.get(name) ?? others[0] ?? engine.get(name) ?? language.get(name);
    if (found === others[0] && !own && !imports.has(name) && others.length > 1) {
      unit.report(
        node,
        `Both ${others[0].unit!.name} and ${others[1].unit!.name} have a ${name}. Import the one you mean.`,
      );
    }
    if (found && !found.unit && written) unit.report(node, `${name} is built in, and cannot be changed.`);
    return found;
  }

  for (const unit of units) {
    const imports = importsOf(unit), probed = new Set<AnyNode>();
    for (const node of unit.nodes) {
      if (node.type === "UnaryExpression" && node.operator === "typeof") probed.add(node.argument);
    }
    let unknown = 0;
    for (const use of unit.uses.values()) {
      use.binding = resolve(unit, use, imports);
      if (use.binding || probed.has(use.node) || unknown++ > 20) continue;
      const known = [...imports.keys(), ...everyone.keys(), ...engine.keys(), ...language.keys()];
      unit.report(use.node, unknownName(use.node.name, rules, known, { unit, node: use.node }));
    }
  }
  chooseAliases(units, new Set([...engine.keys(), ...language.keys()]));
  return { units: loadOrder(units), namespaces };
}

/** Renames a binding if another has its name, or if a local variable could hide it where it is imported as another. */
function chooseAliases(units: Unit[], taken: Set<string>): void {
  const uses = units.flatMap(({ uses }) => [...uses.values()]);
  const renamed = new Set(uses.filter(({ node, binding }) => node.name !== binding?.name).map((use) => use.binding));
  units.forEach(({ declared }, index) => {
    for (const binding of declared.values()) {
      if (taken.has(binding.alias) || renamed.has(binding)) binding.alias += `$$${index}`;
      taken.add(binding.alias);
    }
  });
}

/** Each file after those that it uses; in a circle, at least after those that it uses while it loads. */
function loadOrder(units: Unit[]): Unit[] {
  const waiting = new Map(units.map((unit) => {
    const uses = [...unit.uses.values()].filter(({ binding }) => binding?.unit && binding.unit !== unit);
    const filesOf = (some: Use[]) => [...new Set(some.map(({ binding }) => binding!.unit!))];
    return [unit, { all: filesOf(uses), eager: filesOf(uses.filter(({ eager }) => eager)) }];
  }));
  const ready = (kind: "all" | "eager") =>
    [...waiting].find(([, needs]) => !needs[kind].some((unit) => waiting.has(unit)));
  return units.map(() => {
    const [next] = ready("all") ?? ready("eager") ?? [...waiting][0];
    waiting.delete(next);
    return next;
  });
}

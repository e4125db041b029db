// Finds what each name stands for. A file sees its own names, then its imports, then the other files', then the engine's.
import type { AnyNode, ImportDeclaration } from "acorn";
import { BUILT_INS, didYouMean } from "../program/mod.ts";
import { classesOf } from "./classes.ts";
import type { Binding, ScriptFile, Use } from "./file.ts";
import { explainMissingFile, type Exports, exportsOf, findFile } from "./modules.ts";
import type { EngineOffer } from "./offer.ts";
import { nameOf } from "./tree.ts";
import { explainUnknownName } from "./unknown.ts";

type Specifier = ImportDeclaration["specifiers"][number];

/** The package, by name or address, or a copy of its engine beside the user's files. */
const ENGINE_PATH = /(^|[:/])critter-world\b|\/engine(\.js|\/mod\.ts)?$/;
const MAX_UNKNOWN_NAMES = 20;

/** Gives each use its binding, and each binding a name of its own. */
export function link(files: ScriptFile[], offer: EngineOffer): void {
  const linker = new Linker(files, offer);
  for (const file of files) linker.bindUses(file);
  linker.chooseAliases();
}

class Linker {
  readonly #files: ScriptFile[];
  readonly #offer: EngineOffer;
  readonly #engine: Exports;
  readonly #builtIns = givenNames([...BUILT_INS, "Math", "console"]);
  /** What all files declare, by name. */
  readonly #declared: Map<string, Binding[]>;
  #namespaces = 0;

  constructor(files: ScriptFile[], offer: EngineOffer) {
    this.#files = files;
    this.#offer = offer;
    this.#engine = givenNames(offer.names);
    this.#declared = Map.groupBy(files.flatMap(({ declared }) => [...declared.values()]), ({ name }) => name);
  }

  bindUses(file: ScriptFile): void {
    const imports = this.#importsOf(file);
    const heirs = classesBySuperclass(file);
    for (const use of file.uses.values()) use.binding = this.#resolve(file, use, imports, heirs);

    const probed = new Set(file.nodes.map(typeofArgument));
    const unknown = [...file.uses.values()].filter(({ node, binding }) => !binding && !probed.has(node));
    for (const { node } of unknown.slice(0, MAX_UNKNOWN_NAMES)) {
      const known = [imports, this.#declared, this.#engine, this.#builtIns].flatMap((names) => [...names.keys()]);
      file.report(node, explainUnknownName(node.name, this.#offer, known, { file, node }));
    }
  }

  /** Renames a binding if another has its name, or if a local variable could hide it where it is imported as another. */
  chooseAliases(): void {
    const taken = new Set([...this.#engine.keys(), ...this.#builtIns.keys()]);
    const uses = this.#files.flatMap((file) => [...file.uses.values()]);
    const renamed = new Set(uses.filter(({ node, binding }) => node.name !== binding?.name).map((use) => use.binding));
    for (const [index, { declared }] of this.#files.entries()) {
      for (const binding of declared.values()) {
        if (taken.has(binding.alias) || renamed.has(binding)) binding.alias += `$$${index}`;
        taken.add(binding.alias);
      }
    }
  }

  #importsOf(file: ScriptFile): Exports {
    const imports: Exports = new Map();
    for (const statement of file.tree.body.filter((node) => node.type === "ImportDeclaration")) {
      const path = nameOf(statement.source);
      const offered = this.#offeredBy(path, file);
      if (!offered) file.report(statement.source, explainMissingFile(this.#files, path));
      for (const specifier of statement.specifiers) {
        const { name } = specifier.local;
        const binding = offered && this.#import(file, specifier, offered, path);
        // What is missing has been reported, and its uses need not be.
        imports.set(name, binding ?? { name, alias: name });
      }
    }
    return imports;
  }

  #offeredBy(path: string, importer: ScriptFile): Exports | undefined {
    const file = findFile(this.#files, importer, path);
    const exports = file && exportsOf(file, this.#files);
    const isEngine = ENGINE_PATH.test(path) && (!exports || exports.has("Direction"));
    return isEngine ? this.#engine : exports;
  }

  #import(file: ScriptFile, specifier: Specifier, offered: Exports, path: string): Binding | undefined {
    const local = specifier.local.name;
    if (specifier.type === "ImportNamespaceSpecifier") {
      this.#namespaces++;
      return { name: local, alias: `${local}$$n${this.#namespaces}`, members: offered };
    }
    const name = specifier.type === "ImportSpecifier" ? nameOf(specifier.imported) : "default";
    // A class may be imported without braces.
    const found = offered.get(name) ?? offered.get(local);
    if (found) return found;
    if (offered === this.#engine) {
      // It may be a type.
      const isUsed = [...file.uses.values()].some(({ node }) => node.name === local);
      if (isUsed) file.report(specifier, explainUnknownName(name, this.#offer, offered.keys()));
      return undefined;
    }
    const passedOn = this.#declared.get(name)?.[0] ?? this.#engine.get(name);
    const missing = `"${path}" has no ${name === "default" ? "default export" : name}.`;
    if (!passedOn) file.report(specifier, missing + didYouMean(name, offered.keys()));
    return passedOn;
  }

  #resolve(
    file: ScriptFile,
    { node, isWritten }: Use,
    imports: Exports,
    heirs: Map<unknown, Binding>,
  ): Binding | undefined {
    const { name } = node;
    const own = file.declared.get(name);
    const heir = heirs.get(node);
    // `class Human extends Human` is a student's own version of the engine's.
    if (heir?.name === name && this.#engine.has(name)) return this.#engine.get(name);

    const found = own ?? imports.get(name) ?? this.#fromOtherFile(file, node, name) ?? this.#engine.get(name) ??
      this.#builtIns.get(name);
    // So is the stock class's own `class Human extends Person`, though that parent is not in scope.
    if (!found && heir && this.#offer.bases.has(heir.name)) return this.#engine.get(heir.name);
    if (found && !found.file && isWritten) file.report(node, `${name} is built in, and cannot be changed.`);
    return found;
  }

  #fromOtherFile(file: ScriptFile, node: AnyNode, name: string): Binding | undefined {
    const [first, second] = this.#declared.get(name) ?? [];
    if (second) {
      file.report(node, `Both ${first.file!.name} and ${second.file!.name} have a ${name}. Import the one you mean.`);
    }
    return first;
  }
}

function givenNames(names: readonly string[]): Exports {
  return new Map(names.map((name) => [name, { name, alias: name }]));
}

function classesBySuperclass(file: ScriptFile): Map<unknown, Binding> {
  return new Map(classesOf(file).map(({ node, binding }) => [node.superClass, binding]));
}

function typeofArgument(node: AnyNode): AnyNode | undefined {
  return node.type === "UnaryExpression" && node.operator === "typeof" ? node.argument : undefined;
}

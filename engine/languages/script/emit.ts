// Joins the files into one function body. Every edit keeps the lines where they are.
import type { AnyNode } from "acorn";
import type { Program } from "../program/mod.ts";
import { applyEdits, type Edit } from "../source/tokens.ts";
import type { Binding, ScriptFile } from "./file.ts";
import type { Critter } from "./species.ts";
import { holds, isNamedDeclaration, lineOf } from "./tree.ts";

export interface Selection {
  /** In the order in which they load. */
  files: ScriptFile[];
  /** Their top-level statements that are kept; by default, all. */
  statements?: Set<AnyNode>;
  /** The classes that the code returns. */
  species: Critter[];
  /** Those whose places are noted. */
  critters: Critter[];
}

export function emit(selection: Selection): Pick<Program, "code" | "species" | "origins" | "places"> {
  const { files, statements, species, critters } = selection;
  const isKept = (statement: AnyNode): boolean => statements?.has(statement) ?? true;
  const lines = [namespacesOf(files, isKept).map(declareNamespace).join(" ")];
  const origins: Program["origins"] = [null];
  const linesBefore = new Map<ScriptFile, number>();
  for (const file of files) {
    linesBefore.set(file, lines.length);
    for (const [index, line] of rewrite(file, isKept).split("\n").entries()) {
      lines.push(line);
      origins.push([file.name, index + 1]);
    }
    lines.push(";");
    origins.push(null);
  }
  const entries = species.map((critter) => `[${JSON.stringify(critter.species)}]: ${critter.binding.alias}`);
  lines.push(`return { ${entries.join(", ")} };`);
  origins.push(null);
  return {
    code: lines.join("\n"),
    species: species.map((critter) => critter.species),
    origins,
    places: Object.fromEntries(critters.flatMap((critter) => placesOf(critter, linesBefore))),
  };
}

/** The eldest class comes first, so that a method that overrides takes the place. */
function placesOf({ species, file, node, lineage }: Critter, linesBefore: Map<ScriptFile, number>): [string, number][] {
  const methods = lineage.toReversed().flatMap((owner) =>
    [...owner.members].map(([name, key]): [string, number] => [
      `${species}.${name}`,
      linesBefore.get(owner.file)! + lineOf(key),
    ])
  );
  return [[species, linesBefore.get(file)! + lineOf(node)], ...methods];
}

function namespacesOf(files: ScriptFile[], isKept: (statement: AnyNode) => boolean): Binding[] {
  const namespaces = files.flatMap((file) =>
    [...file.uses.values()]
      .filter(({ binding, node }) => binding?.members && isKept(file.statementAt(node.start)!))
      .map(({ binding }) => binding!)
  );
  return [...new Set(namespaces)];
}

function declareNamespace({ alias, members }: Binding): string {
  const getters = [...members!].map(([name, member]) => `get ${JSON.stringify(name)}() { return ${member.alias}; }`);
  return `const ${alias} = { ${getters.join(", ")} };`;
}

function rewrite(file: ScriptFile, isKept: (statement: AnyNode) => boolean): string {
  const removalsIn = (statement: AnyNode): Edit[] =>
    isKept(statement)
      ? withoutModuleSyntax(statement, file)
      : [{ start: statement.start, end: statement.end, text: ";" }];
  const isRemoved = (edit: Edit): boolean => {
    const statement = file.statementAt(edit.start);
    return !!statement && removalsIn(statement).some((removal) => holds(removal, edit));
  };
  const comments = file.comments.map(({ start, end }) => ({ start, end, text: " " }));
  const others = [...comments, ...renamings(file)].filter((edit) => !isRemoved(edit));
  const edits = [...file.tree.body.flatMap(removalsIn), ...others];
  const lineEndsIn = ({ start, end }: Edit): string => file.code.slice(start, end).replace(/[^\n]/g, "");
  return applyEdits(file.code, edits.map((edit) => ({ ...edit, text: edit.text + lineEndsIn(edit) })));
}

function withoutModuleSyntax(statement: AnyNode, { declared }: ScriptFile): Edit[] {
  const { type, start, end } = statement;
  if (!/^(Import|Export)/.test(type)) return [];
  const declaration = "declaration" in statement && statement.declaration as AnyNode;
  if (!declaration) return [{ start, end, text: ";" }];
  if (type === "ExportNamedDeclaration" || isNamedDeclaration(declaration)) {
    return [{ start, end: declaration.start, text: ";" }];
  }
  return [
    { start, end: declaration.start, text: `;const ${declared.get("default")!.alias} = (` },
    { start: declaration.end, end, text: ");" },
  ];
}

function renamings({ declared, topLevel, uses, nodes }: ScriptFile): Edit[] {
  const aliases = new Map<AnyNode, string | undefined>();
  for (const { name, identifiers } of topLevel.variables) {
    for (const identifier of identifiers) aliases.set(identifier as AnyNode, declared.get(name)?.alias);
  }
  for (const { node, binding } of uses.values()) aliases.set(node, binding?.alias);
  const shorthands = nodes.filter((node) => node.type === "Property" && node.shorthand);
  const shorthandStarts = new Set(shorthands.map(({ start }) => start));
  const edits = new Map<number, Edit>();
  for (const [node, alias] of aliases) {
    if (node.type !== "Identifier" || !alias || alias === node.name) continue;
    const { start, end } = node;
    edits.set(start, { start, end, text: shorthandStarts.has(start) ? `${node.name}: ${alias}` : alias });
  }
  return [...edits.values()];
}

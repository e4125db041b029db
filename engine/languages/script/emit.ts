// Joins the files into one function body. Every edit keeps the lines where they are.
import type { AnyNode } from "acorn";
import type { Program } from "../program.ts";
import type { Linked } from "./link.ts";
import type { FoundClass } from "./species.ts";
import { isNamedDeclaration, type Unit } from "./unit.ts";

type Edit = [start: number, end: number, text: string];

export function emit(
  { units, namespaces }: Linked,
  species: FoundClass[],
): Omit<Program, "rules" | "language" | "problems"> {
  const preamble = [...namespaces].map(([{ alias }, members]) => {
    const getters = [...members].map(([name, member]) => `get ${JSON.stringify(name)}() { return ${member.alias}; }`);
    return `const ${alias} = { ${getters.join(", ")} };`;
  });
  const parts = [preamble.join(" ")], origins: Program["origins"] = [null], offsets = new Map<Unit, number>();
  for (const unit of units) {
    offsets.set(unit, origins.length);
    parts.push(rewrite(unit), ";");
    unit.code.split("\n").forEach((_, index) => origins.push([unit.name, index + 1]));
    origins.push(null);
  }
  parts.push(
    `return { ${species.map(({ name, binding }) => `[${JSON.stringify(name)}]: ${binding.alias}`).join(", ")} };`,
  );
  origins.push(null);

  const places = new Map<string, number>();
  const place = (key: string, unit: Unit, node: AnyNode) => places.set(key, offsets.get(unit)! + node.loc!.start.line);
  for (const { name, unit, node, lineage } of species) {
    place(name, unit, node);
    for (const { unit, members } of lineage.toReversed()) {
      members.forEach((key, method) => place(`${name}.${method}`, unit, key));
    }
  }
  return {
    code: parts.join("\n"),
    species: species.map(({ name }) => name),
    origins,
    places: Object.fromEntries(places),
  };
}

function rewrite(unit: Unit): string {
  const removals = unit.tree.body.flatMap((statement) => withoutModuleSyntax(statement, unit));
  let code = "", position = 0;
  for (const [start, end, text] of [...removals, ...renamings(unit)].sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    if (start < position) continue;
    code += unit.code.slice(position, start) + text + unit.code.slice(start, end).replace(/[^\n]/g, "");
    position = end;
  }
  return code + unit.code.slice(position);
}

function withoutModuleSyntax(statement: AnyNode, { declared }: Unit): Edit[] {
  const { type, start, end } = statement;
  if (!/^(Import|Export)/.test(type)) return [];
  const declaration = "declaration" in statement && statement.declaration as AnyNode;
  if (!declaration) return [[start, end, ";"]];
  if (type === "ExportNamedDeclaration" || isNamedDeclaration(declaration)) return [[start, declaration.start, ";"]];
  return [[start, declaration.start, `;const ${declared.get("default")!.alias} = (`], [declaration.end, end, ");"]];
}

function renamings({ declared, scopes, uses, nodes }: Unit): Edit[] {
  const aliases = new Map<AnyNode, string | undefined>();
  for (const { name, identifiers } of scopes[1].variables) {
    for (const identifier of identifiers) aliases.set(identifier as AnyNode, declared.get(name)?.alias);
  }
  for (const { node, binding } of uses.values()) aliases.set(node, binding?.alias);
  const shorthands = new Set(
    nodes.filter((node) => node.type === "Property" && node.shorthand).map(({ start }) => start),
  );
  return [...aliases].flatMap(([node, alias]): Edit[] => {
    if (node.type !== "Identifier" || !alias || alias === node.name) return [];
    return [[node.start, node.end, shorthands.has(node.start) ? `${node.name}: ${alias}` : alias]];
  });
}

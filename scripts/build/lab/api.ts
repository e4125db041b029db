// Reads what users can call from the engine's source, so that the lab's completions never fall behind it.
import { execFileSync } from "node:child_process";
import { globSync } from "node:fs";
import type { Api, Member } from "../../../engine/languages/mod.ts";
import { worlds } from "../../../engine/mod.ts";
import { root } from "../../paths.ts";

/** As much of `deno doc --json` as is read here. */
interface TypeNode {
  repr?: string;
  kind: string;
  value: unknown;
}

interface ParameterNode {
  name?: string;
  tsType?: TypeNode;
  /** The parameter itself, if it has a default. */
  left?: ParameterNode;
  /** The parameter itself, if it takes the rest. */
  arg?: ParameterNode;
}

interface SignatureNode {
  params: ParameterNode[];
  returnType?: TypeNode;
}

interface MemberNode extends Partial<SignatureNode> {
  name: string;
  kind?: string;
  isStatic?: boolean;
  jsDoc?: { doc?: string };
  tsType?: TypeNode;
  functionDef?: SignatureNode;
}

interface Definition {
  /** A class's is a name. */
  extends?: string | TypeNode[];
  properties?: MemberNode[];
  methods?: MemberNode[];
}

interface Documentation {
  nodes: Record<string, { symbols: { name: string; declarations: { kind: string; def: Definition }[] }[] }>;
}

const FOR_WORLDS = ["Agent", "Actor", "WorldDefinition"];

/** The base classes and what defines a world, and the types that their members take and return. */
export function readApi(): Api {
  const definitions = readDefinitions();
  const bases = Object.values(worlds).flatMap(({ description }) => Object.keys(description.bases));
  const wanted = new Set([...bases, ...FOR_WORLDS]);
  const api: Api = {};
  for (const name of wanted) {
    if (!definitions.has(name)) continue;
    api[name] = membersOf(name, definitions);
    for (const { type = "", parameters = [] } of api[name]) {
      wanted.add(type);
      for (const [, parameterType] of parameters) wanted.add(parameterType);
    }
  }
  return api;
}

function readDefinitions(): Map<string, Definition> {
  const files = globSync([
    root("engine/core/*.ts"),
    root("engine/worlds/*/*.ts"),
    root("engine/worlds/*/species/*.ts"),
  ]);
  const json = execFileSync(Deno.execPath(), ["doc", "--json", ...files], { encoding: "utf8", maxBuffer: Infinity });
  const symbols = Object.values((JSON.parse(json) as Documentation).nodes).flatMap((file) => file.symbols);
  return new Map(
    symbols.flatMap(({ name, declarations }) =>
      declarations.filter(({ kind }) => kind === "class" || kind === "interface").map(({ def }) => [name, def] as const)
    ),
  );
}

/** Those that have a doc comment, and then the inherited ones. */
function membersOf(name: string, definitions: Map<string, Definition>): Member[] {
  const { extends: heritage = [], properties = [], methods = [] } = definitions.get(name) ?? {};
  const parents = typeof heritage === "string" ? [heritage] : heritage.map(typeText);
  const own = [...properties, ...methods].filter(({ jsDoc, isStatic }) => jsDoc?.doc && !isStatic).map(toMember);
  return [...own, ...parents.flatMap((parent) => membersOf(parent, definitions))];
}

function toMember(node: MemberNode): Member {
  const { params, returnType } = node.functionDef ?? node;
  return {
    name: node.name,
    parameters: node.kind === "method" ? params?.map(toParameter) ?? [] : undefined,
    type: typeText(returnType ?? node.tsType),
    doc: node.jsDoc!.doc!.replaceAll("`", "").replaceAll("\n", " "),
  };
}

function toParameter(node: ParameterNode): [name: string, type: string] {
  const { name = "options", tsType } = node.left ?? node.arg ?? node;
  return [name.replace(/^_/, ""), typeText(tsType)];
}

/** Without type arguments. */
function typeText(type: TypeNode | undefined): string {
  if (type?.kind === "union") return (type.value as TypeNode[]).map(typeText).join(" | ");
  if (type?.kind === "array") return `${typeText(type.value as TypeNode)}[]`;
  return type?.repr ?? "";
}

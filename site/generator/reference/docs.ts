// The doc comments of source files, through `deno doc`.
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inCheckout } from "../checkout.ts";

/** A declaration, or a member of one. */
export interface Documented {
  name: string;
  kind?: string;
  location: { filename: string; line: number };
  jsDoc?: { doc?: string; tags?: { kind: string; doc?: string; value?: string; tsType?: { repr: string } }[] };
  accessibility?: string;
  def?: { properties?: Documented[]; methods?: Documented[]; extends?: string | { repr: string }[] };
}

interface Output {
  nodes: Record<string, { symbols: { name: string; declarations: Documented[] }[] }>;
}

/** What each of these files exports, by its path. */
export async function readDocs(paths: string[]): Promise<Map<string, Documented[]>> {
  const command = new Deno.Command(Deno.execPath(), { args: ["doc", "--json", ...paths], cwd: inCheckout() });
  const { success, stdout, stderr } = await command.output();
  const decoder = new TextDecoder();
  if (!success) throw new Error(`deno doc failed: ${decoder.decode(stderr)}`);
  const { nodes }: Output = JSON.parse(decoder.decode(stdout));
  return new Map(paths.map((path) => {
    const { symbols } = nodes[pathToFileURL(inCheckout(path)).href];
    return [path, symbols.map(({ name, declarations }) => ({ ...principal(declarations), name }))];
  }));
}

/** A function's first overload is its usual form. A value says more than the type of the same name. */
function principal(declarations: Documented[]): Documented {
  return declarations[0].kind === "function" ? declarations[0] : declarations.at(-1)!;
}

/** The doc comment as one paragraph of Markdown, without its examples. */
export function summaryOf({ jsDoc }: Documented): string {
  const throws = jsDoc?.tags?.filter(({ kind }) => kind === "throws") ?? [];
  const sentences = [jsDoc?.doc ?? "", ...throws.map(({ tsType, doc }) => `Throws \`${tsType?.repr}\` ${doc}`)];
  return sentences.join(" ").replace(/```[^]*?```/g, "").replace(/\s+/g, " ").trim();
}

/** The members that users may use, in the order of the source. */
export function membersOf({ def }: Documented): Documented[] {
  const isInternal = ({ jsDoc }: Documented): boolean => !!jsDoc?.tags?.some(({ kind }) => kind === "internal");
  return [...def?.properties ?? [], ...def?.methods ?? []]
    .filter((member) => !isInternal(member) && member.accessibility !== "private")
    .sort((a, b) => a.location.line - b.location.line);
}

/** The names of the classes or interfaces that it extends. */
export function parentsOf({ def }: Documented): string[] {
  const parents = def?.extends ?? [];
  return typeof parents === "string" ? [parents] : parents.map(({ repr }) => repr);
}

/** The declaration as its source spells it, up to its body or value. A property has no kind. */
export function signatureOf({ location, kind = "variable" }: Documented): string {
  const lines = readFileSync(fileURLToPath(location.filename), "utf8").split("\n");
  const rest = lines.slice(location.line).join("\n").trim();
  const ends: Record<string, RegExp> = { typeAlias: /;$/m, variable: / =(?!>)|;$/m };
  const signature = rest.slice(0, rest.search(ends[kind] ?? /(\s\{\}?|;)$/m));
  return signature.replace(/^(export |declare )+|override /g, "").replace(/\b_(?=\w)/g, "");
}

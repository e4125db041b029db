// The doc comments of source files, through `deno doc`.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inCheckout } from "../checkout.ts";

/** A declaration, or a member of one. */
export interface Documented {
  name: string;
  kind?: string;
  location: { filename: string; line: number };
  jsDoc?: { doc?: string; tags?: { kind: string; doc?: string; value?: string; tsType?: { repr: string } }[] };
  accessibility?: string;
  def?: { properties?: Documented[]; methods?: Documented[] };
}

interface Output {
  nodes: Record<string, { symbols: { name: string; declarations: Documented[] }[] }>;
}

/** What each of these files exports, by its path in the checkout. Of a type and a value with one name, the value. */
export async function readDocs(paths: string[]): Promise<Map<string, Documented[]>> {
  const command = new Deno.Command(Deno.execPath(), { args: ["doc", "--json", ...paths], cwd: inCheckout() });
  const { success, stdout, stderr } = await command.output();
  const decoder = new TextDecoder();
  if (!success) throw new Error(`deno doc failed: ${decoder.decode(stderr)}`);
  const { nodes }: Output = JSON.parse(decoder.decode(stdout));
  return new Map(paths.map((path) => [
    path,
    nodes[pathToFileURL(inCheckout(path)).href].symbols.map(({ name, declarations }) => ({
      ...declarations.at(-1)!,
      name,
    })),
  ]));
}

/** The doc comment as one paragraph of Markdown. */
export function summaryOf({ jsDoc }: Documented): string {
  const throws = jsDoc?.tags?.filter(({ kind }) => kind === "throws") ?? [];
  return [jsDoc?.doc ?? "", ...throws.map(({ tsType, doc }) => `Throws \`${tsType?.repr}\` ${doc}`)].join(" ")
    .replace(/\s+/g, " ").trim();
}

/** The members that users may use, in the order of the source. */
export function membersOf({ def }: Documented): Documented[] {
  const isInternal = ({ jsDoc }: Documented): boolean => !!jsDoc?.tags?.some(({ kind }) => kind === "internal");
  return [...def?.properties ?? [], ...def?.methods ?? []]
    .filter((member) => !isInternal(member) && member.accessibility !== "private")
    .sort((a, b) => a.location.line - b.location.line);
}

/** Where a declaration's value begins, for the kinds that have no body. A property has no kind. */
const ENDS: Record<string, RegExp> = { typeAlias: /;$/m, variable: / = |;$/m };

/** The declaration as its source spells it, up to its body or value. */
export function signatureOf({ location, kind }: Documented): string {
  const rest = readFileSync(new URL(location.filename), "utf8").split("\n").slice(location.line).join("\n").trim();
  const end = ENDS[kind ?? "variable"] ?? /( \{\}?|;)$/m;
  return rest.slice(0, rest.search(end)).replace(/^(export |declare )+|override /g, "").replace(/\b_(?=\w)/g, "");
}

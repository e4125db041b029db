// The worlds in a piece of HTML, read with the parsers that the elements use.
import { Parser } from "htmlparser2";
import { nearMiss } from "../../engine/core/errors.ts";
import { type AgentClass, worlds } from "../../engine/mod.ts";
import { createWorld, kebab, parseViewer, parseWorld, type TextError, WORLD_OPTIONS } from "../../engine/text/mod.ts";
import { countLines } from "./html.ts";
import { type ElementDeclaration, readElements } from "./reference/manifest.ts";

/** One of our elements. Lines count from 0 at the start of the HTML. */
export interface Demo {
  tag: string;
  attributes: Record<string, string>;
  line: number;
  /** The line of each attribute. */
  lines: Record<string, number>;
}

const TAGS = ["critter-world", "zombie-city", "critter-lab"];
const ANY_ELEMENT = /^(id|class|style|title|lang|dir|hidden|inert|slot|role|tabindex|on\w+|(aria|data)-.*)$/;

export function findDemos(html: string): Demo[] {
  const demos: Demo[] = [];
  let open: Demo | undefined, line = 0, counted = 0;
  const lineHere = (): number =>
    line += countLines(html.slice(counted, counted = Math.max(counted, parser.startIndex)));
  const parser: Parser = new Parser({
    onopentagname(tag) {
      open = TAGS.includes(tag) ? { tag, attributes: {}, line: lineHere(), lines: {} } : undefined;
      if (open) demos.push(open);
    },
    onattribute(name, value) {
      if (!open) return;
      open.attributes[name] ??= value;
      open.lines[name] ??= lineHere();
    },
  });
  parser.end(html);
  return demos;
}

/** A demo's attributes as the parsers take them. */
export function attributesOf({ tag, attributes }: Demo): Record<string, string> {
  return tag === "zombie-city" ? { ...attributes, rules: "city" } : attributes;
}

let elements: ElementDeclaration[] | undefined;

/** Those in the manifest, and every world's options. */
function knownAttributes(tag: string): string[] {
  const { attributes = [] } = (elements ??= readElements()).find(({ tagName }) => tagName === tag) ?? {};
  const options = WORLD_OPTIONS.map(kebab).filter((name) => name !== "rules" || tag !== "zombie-city");
  return [...attributes.map(({ name }) => name), ...options];
}

/** What is wrong with the elements in a piece of HTML. */
export function checkDemos(html: string): { line: number; message: string }[] {
  return findDemos(html).flatMap((demo) => {
    const { tag, attributes, lines } = demo, known = knownAttributes(tag);
    const problems = Object.keys(attributes).filter((name) => !known.includes(name) && !ANY_ELEMENT.test(name))
      .map((name) => {
        const slip = nearMiss(name, known);
        return {
          line: lines[name],
          message: `<${tag}> has no attribute "${name}"${slip ? `; did you mean "${slip}"?` : ""}`,
        };
      });
    try {
      tryOut(demo, html);
    } catch (error) {
      const { option, message, example } = error as TextError;
      const hint = example ? ` (for example ${option}="${example}")` : "";
      problems.push({ line: lines[option] ?? demo.line, message: `<${tag}>: ${message}${hint}` });
    }
    return problems;
  });
}

/** Builds the world. Users' code does not run here, so a stock class stands in for each species that it may define. */
function tryOut(demo: Demo, html: string): void {
  const attributes = attributesOf(demo), { populations = "", place = "", tool = "" } = attributes;
  const hasCode = demo.tag === "critter-lab" || /\bclass\s+\w+\s+extends\b|\.species\s*=/.test(html);
  const own = hasCode ? `${populations} ${place} ${tool}`.toLowerCase().match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [] : [];
  const start = parseWorld(attributes, own), { species: stock } = worlds[start.rules].description;
  parseViewer(attributes, start.rules, own);
  const standIns = own.map((name): [string, AgentClass] => [name, stock[name] ?? Object.values(stock)[0]]);
  createWorld(start, Object.fromEntries(standIns));
}

// Finds what is wrong with a demo at build time, with the parsers that the elements use.
import { closest } from "../../engine/core/mod.ts";
import { type AgentClass, worlds } from "../../engine/mod.ts";
import { createWorld, kebab, parseViewer, parseWorld, type TextError, WORLD_OPTIONS } from "../../engine/text/mod.ts";
import { attributesOf, type Demo } from "./demos.ts";
import { readElements } from "./reference/manifest.ts";

interface DemoProblem {
  line: number;
  message: string;
}

const ANY_ELEMENT = /^(id|class|style|title|lang|dir|hidden|inert|slot|role|tabindex|on\w+|(aria|data)-.*)$/;

/** `surroundings` is the text of the page and of the lab's files, which tells whether the author brings code. */
export function checkDemo(demo: Demo, surroundings: string): DemoProblem[] {
  // Users' code does not run here, so the options and species of their own world are left to the element.
  if (hasOwnWorld(demo, surroundings)) return [];
  const problems = unknownAttributes(demo);
  try {
    tryOut(demo, demo.tag === "critter-lab" || hasScript(surroundings));
  } catch (error) {
    const { option, message, example } = error as TextError;
    const hint = example ? ` (for example ${option}="${example}")` : "";
    problems.push({ line: demo.lines[option] ?? demo.line, message: `<${demo.tag}>: ${message}${hint}` });
  }
  return problems;
}

function hasScript(text: string): boolean {
  return /<script\b(?![^>]*text\/critter)/i.test(text);
}

function hasOwnWorld(demo: Demo, surroundings: string): boolean {
  if (demo.tag === "critter-lab") return /\bdefineWorld\b/.test(surroundings) || /\/\//.test(demo.attributes.src ?? "");
  const { rules } = attributesOf(demo);
  return rules !== undefined && !Object.hasOwn(worlds, rules.trim().toLowerCase()) && hasScript(surroundings);
}

function unknownAttributes({ tag, lines }: Demo): DemoProblem[] {
  const known = knownAttributes(tag);
  const unknown = Object.keys(lines).filter((name) => !known.includes(name) && !ANY_ELEMENT.test(name));
  return unknown.map((name) => {
    const meant = closest(name, known);
    const hint = meant ? `; did you mean "${meant}"?` : "";
    return { line: lines[name], message: `<${tag}> has no attribute "${name}"${hint}` };
  });
}

/** Those in the manifest, and every stock world's options. */
function knownAttributes(tag: string): string[] {
  const { attributes = [] } = readElements().find(({ tagName }) => tagName === tag) ?? {};
  const options = WORLD_OPTIONS.map(kebab).filter((name) => name !== "rules" || tag !== "zombie-city");
  return [...attributes.map(({ name }) => name), ...options];
}

/** Builds the world. Where there is code, a stock class stands in for each species that it may define. */
function tryOut(demo: Demo, hasCode: boolean): void {
  const attributes = attributesOf(demo);
  const { populations = "", place = "", tool = "", highlight = "" } = attributes;
  const words = `${populations} ${place} ${tool} ${highlight}`.toLowerCase().match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [];
  const own = hasCode ? words : [];
  const start = parseWorld(attributes, own);
  parseViewer(attributes, start.rules, own);
  const stock = worlds[start.rules].description.species;
  const standIns = own.map((name): [string, AgentClass] => [name, stock[name] ?? Object.values(stock)[0]]);
  createWorld(start, Object.fromEntries(standIns));
}

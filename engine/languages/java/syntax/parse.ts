import type { Tree } from "@lezer/common";
import { parser } from "@lezer/java";
import { fail, refuse } from "../errors.ts";
import { FileReader, OUTSIDE_CLASS } from "./declarations.ts";
import { Node, Source, TOO_LONG } from "./node.ts";
import { codeOnly, disambiguate, maskWords } from "./prepare.ts";
import type { JavaFile } from "./tree.ts";

/** Java reads these escapes before all else, so that they can end a comment or a string. */
const EARLY_ESCAPE = /(?<!\\)\\u+00(0[ad]|22|5c)(?!')/i;
const LONGEST_CHAIN = 200;
const LONGEST_TOKEN = 40;
/** What beginners most often leave out. */
const REPAIRS = [";", ")", "]", "}", "{", "(", ","];

const strictParser = parser.configure({ strict: true });

/** Where the parser stuck. */
interface Snag {
  source: Source;
  /** The source's text without comments and literals. */
  code: string;
  /** The token that it could not take; empty at the end of the file. */
  token: string;
  offset: number;
  /** Where the token before that ends. */
  endBefore: number;
}

/** Reads tidy Java text. Throws a `CompileError` for the first fault in its syntax. */
export function parse(file: string, text: string, isProvided = false): JavaFile {
  const source = new Source(file, disambiguate(text));
  const escape = EARLY_ESCAPE.exec(source.text);
  if (escape) refuse(source.placeOf(escape.index), `the escape ${escape[0]}`);
  const result = treeOrOffset(maskWords(source.text));
  if (typeof result !== "number") return new FileReader(isProvided).file(Node.of(result, source));
  const snag = findSnag(source, result);
  failOnToken(snag);
  failOnStructure(snag);
  return failWithRepair(snag);
}

/** As `parse`, but a file that does not parse gives undefined. */
export function parseOrSkip(file: string, text: string): JavaFile | undefined {
  try {
    return parse(file, text);
  } catch {
    return undefined;
  }
}

/** The tree, or the offset at which the parser stuck. */
function treeOrOffset(text: string): Tree | number {
  try {
    return strictParser.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return Number(/\d+/.exec(error.message)?.[0] ?? text.length);
  }
}

function findSnag(source: Source, reached: number): Snag {
  const { text } = source;
  const code = codeOnly(text);
  const [spaceAndComments] = /^(\s|\/\/.*|\/\*[^]*?\*\/)*/.exec(text.slice(reached))!;
  const offset = reached + spaceAndComments.length;
  const [token] = /^([\w$]+|\/\*|.)?/u.exec(text.slice(offset, offset + LONGEST_TOKEN))!;
  const endOfCode = code.slice(0, offset).trimEnd().length;
  const [literal = ""] = /^\s*("""[^]*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*')/.exec(text.slice(endOfCode, offset)) ??
    [];
  return { source, code, token, offset, endBefore: endOfCode + literal.length };
}

function failOnToken({ source, code, token, offset }: Snag): void {
  const at = source.placeOf(offset);
  const rest = source.text.slice(offset);
  if (token === "/*") fail(at, "this comment is never closed with */");
  if (token === '"' && !/^"(\\.|[^"\\\n])*"/.test(rest)) fail(at, 'this text has no closing "');
  if (token === "'" && !/^'(\\[^']+|\\'|.)'/u.test(rest)) {
    fail(at, "single quotes hold exactly one character; text goes in double quotes");
  }
  const lineSoFar = code.slice(code.lastIndexOf("\n", offset) + 1, offset);
  if (/\bcase\s+(null\b|[\w.]+\s+$|[\w.]+\()/.test(lineSoFar)) refuse(at, "a pattern or null in a case");
}

function failOnStructure({ source, code, token, offset, endBefore }: Snag): void {
  const at = source.placeOf(offset);
  const before = code.slice(0, offset);
  if (!token) {
    fail(source.placeOf(endBefore), `the file ends too early${openBraces(code) > 0 ? ": a } is missing" : ""}`);
  }
  if (token === "}" && openBraces(code) < 0) fail(at, "this } has no { to match it");
  if (before.includes("}") && openBraces(before) <= 0 && /[(=]/.test(token)) fail(at, OUTSIDE_CLASS);
  const chain = [...code.matchAll(/[^;{},\s][^;{},]*/g)].find(([part]) =>
    part.split(/[-+*/|&]+/).length > LONGEST_CHAIN
  );
  if (chain) fail(source.placeOf(chain.index), TOO_LONG);
  if (token === "else") fail(at, "this else has no if; check the braces and semicolons before it");
}

/** Names the missing sign with which the parser gets furthest. */
function failWithRepair({ source, code, token, offset, endBefore }: Snag): never {
  const masked = maskWords(source.text);
  let best = { repair: "", reach: offset + token.length + 1 };
  for (const repair of REPAIRS) {
    const result = treeOrOffset(masked.slice(0, endBefore) + repair + masked.slice(endBefore));
    const reach = typeof result === "number" ? result : Infinity;
    if (reach > best.reach) best = { repair, reach };
  }
  const missing = best.repair === ";" ? "semicolon (;)" : best.repair;
  if (missing) fail(source.placeOf(endBefore), `a ${missing} is missing here`);
  const hint = openBraces(code) > 0 ? "; a } may be missing above" : "";
  fail(source.placeOf(offset), `Java does not expect ${token} here${hint}`);
}

function openBraces(code: string): number {
  return code.split("{").length - code.split("}").length;
}

import type { Tree } from "@lezer/common";
import { parser } from "@lezer/java";
import { fail, refuse } from "../errors.ts";
import { OUTSIDE_CLASS, readFile } from "./declarations.ts";
import { Node, Source, TOO_LONG } from "./node.ts";
import { codeOnly, disambiguate, maskWords } from "./prepare.ts";
import type { JavaFile } from "./tree.ts";

const LONG_CHAIN = 200;
const strictParser = parser.configure({ strict: true });

/** Reads tidy Java text. Throws a `CompileError` for the first fault in its syntax. */
export function parse(file: string, text: string): JavaFile {
  const source = new Source(file, disambiguate(text)), result = attempt(maskWords(source.text));
  // Java reads these escapes before all else, so that they can end a comment or a string.
  const escape = /(?<!\\)\\u+00(0[ad]|22|5c)(?!')/i.exec(source.text);
  if (escape) refuse(source.placeOf(escape.index), `the escape ${escape[0]}`);
  return typeof result === "number" ? explain(source, result) : readFile(Node.of(result, source));
}

/** The tree, or the offset at which the parser stuck. */
function attempt(text: string): Tree | number {
  try {
    return strictParser.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return Number(/\d+/.exec(error.message)?.[0] ?? text.length);
  }
}

/** Names the fault by trying the repairs that beginners most often need. */
function explain(source: Source, offset: number): never {
  const { text } = source, code = codeOnly(text), hidden = maskWords(text);
  const stuck = offset + /^(\s|\/\/.*|\/\*[^]*?\*\/)*/.exec(text.slice(offset))![0].length;
  const token = /^([\w$]+|\/\*|.)?/u.exec(text.slice(stuck, stuck + 40))![0], at = source.placeOf(stuck);
  if (token === "/*") fail(at, "this comment is never closed with */");
  if (token === '"' && !/^"(\\.|[^"\\\n])*"/.test(text.slice(stuck))) fail(at, 'this text has no closing "');
  if (token === "'" && !/^'(\\[^']+|\\'|.)'/u.test(text.slice(stuck))) {
    fail(at, `single quotes hold exactly one character; text goes in double quotes`);
  }

  if (/\bcase\s+(null\b|[\w.]+\s+$|[\w.]+\()/.test(code.slice(code.lastIndexOf("\n", stuck) + 1, stuck))) {
    refuse(at, "a pattern or null in a case");
  }

  const end = endOfCode(text, code, stuck), after = source.placeOf(end);
  const surplus = openBraces(code);
  if (!token) fail(after, surplus > 0 ? "the file ends too early: a } is missing" : "the file ends too early");
  if (token === "}" && surplus < 0) fail(at, "this } has no { to match it");
  const before = code.slice(0, stuck);
  if (before.includes("}") && openBraces(before) <= 0 && /[(=]/.test(token)) {
    fail(at, OUTSIDE_CLASS);
  }
  const chain = [...code.matchAll(/[^;{},\s][^;{},]*/g)].find(([part]) => part.split(/[-+*/|&]+/).length > LONG_CHAIN);
  if (chain) fail(source.placeOf(chain.index), TOO_LONG);
  if (token === "else") fail(at, "this else has no if; check the braces and semicolons before it");
  let best = { repair: "", reach: stuck + token.length + 1 };
  for (const repair of [";", ")", "]", "}", "{", "(", ","]) {
    const result = attempt(hidden.slice(0, end) + repair + hidden.slice(end));
    const reach = typeof result === "number" ? result : Infinity;
    if (reach > best.reach) best = { repair, reach };
  }
  if (best.repair) {
    fail(after, best.repair === ";" ? "a semicolon (;) is missing here" : `a ${best.repair} is missing here`);
  }
  fail(at, `Java does not expect ${token} here${surplus > 0 ? "; a } may be missing above" : ""}`);
}

/** Where the last token before `offset` ends. */
function endOfCode(text: string, code: string, offset: number): number {
  const end = code.slice(0, offset).trimEnd().length;
  const literal = /^\s*("""[^]*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*')/.exec(text.slice(end, offset));
  return end + (literal?.[0].length ?? 0);
}

function openBraces(code: string): number {
  return code.split("{").length - code.split("}").length;
}

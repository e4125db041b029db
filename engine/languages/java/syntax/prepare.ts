// Text is made ready for @lezer/java here. Its grammar is an editor's, and misreads a few rightful forms.
import { applyEdits, type Edit } from "../../source/tokens.ts";

export const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""(?:\\[^]|[^\\])*?(?:"""|\\?$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

/** The text with plain line ends and without a byte order mark or DOS end-of-file mark. */
export function tidy(text: string): string {
  // deno-lint-ignore no-control-regex
  return text.replace(/^\ufeff|\x1a\s*$/g, "").replace(/\r\n?/g, "\n").replace(/[\u2028\u2029]/g, asEscape);
}

export function asEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** The text with spaces in place of its comments and its string and character literals. */
export function codeOnly(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, (match) => match.replace(/[^\n]/g, " "));
}

/** Adds characters that change no meaning, where the grammar would otherwise choose the wrong one of two readings. */
export function disambiguate(text: string): string {
  const code = codeOnly(text);
  const repairs = [partClosingAngles, wrapFalseCasts, endCaseLabels, wrapSwitchesAfterArrows];
  return applyEdits(text, repairs.flatMap((repair) => repair(code)));
}

function insertion(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

/** The end of `List<List<A>>` would be read as a shift. */
function partClosingAngles(code: string): Edit[] {
  const edits: Edit[] = [];
  let depth = 0;
  for (const { 0: sign, index } of code.matchAll(/<<|&&|[^\p{ID_Continue}$\s,.?&[\]]/gu)) {
    if (sign === "<") depth++;
    else if (sign === ">" && depth > 0) depth--;
    else depth = 0;
    if (sign === ">" && depth > 0 && code[index + 1] === ">") edits.push(insertion(index + 1, " "));
  }
  return edits;
}

/** `(SIZE) - 1` would be read as a cast. */
function wrapFalseCasts(code: string): Edit[] {
  return [...code.matchAll(/\(\s*[\w$.]*[\w$]\s*\)(?=\s*(\+|-(?!>)))/g)]
    .filter(([match]) => !/^\(\s*(byte|short|char|int|long|float|double|\d[\w.]*)\s*\)$/.test(match))
    .flatMap(({ 0: match, index }) => [insertion(index, "("), insertion(index + match.length, ")")]);
}

/** `case A -> …` could be read as the start of a lambda. The reader drops the added label. */
function endCaseLabels(code: string): Edit[] {
  const labels = [...code.matchAll(/\bcase\b(?:(?!\bcase\b)[^:;{}])*?(?=->)/g)];
  return labels.map(({ 0: match, index }) => insertion(index + match.length, ",this"));
}

/** A `switch` after an arrow would be read as a statement. */
function wrapSwitchesAfterArrows(code: string): Edit[] {
  const edits: Edit[] = [];
  const open: string[] = [];
  for (const { 0: sign, index } of code.matchAll(/->(?=\s*switch\b)|[{}]/g)) {
    if (sign === "->") edits.push(insertion(index + sign.length, "("));
    if (sign !== "}") {
      open.push(sign);
      continue;
    }
    const closed = open.pop();
    if (closed === "{" && open.at(-1) === "->") {
      open.pop();
      edits.push(insertion(index + 1, ")"));
    }
  }
  return edits;
}

/**
 * Changes words that the grammar gets wrong, and keeps every offset. It reserves those of module declarations, such as
 * `to`, everywhere, and takes `yield (a) + b` for a call.
 */
export function maskWords(text: string): string {
  return text
    .replace(/(?<![\w\\])(to|with|uses|opens|exports|requires|provides|transitive)\b/g, (word) => `_${word.slice(1)}`)
    .replace(/(?<=[;:{})]\s{0,200})yield(?=\s*[(+-][^+=-])/g, "throw");
}

// Text is made ready for @lezer/java here. Its grammar is an editor's, and misreads a few rightful forms.

const COMMENT_OR_LITERAL =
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
  const code = codeOnly(text), additions: [offset: number, text: string][] = [];
  // The end of `List<List<A>>` would be read as a shift.
  let depth = 0;
  for (const { 0: sign, index } of code.matchAll(/<<|&&|[^\p{ID_Continue}$\s,.?&[\]]/gu)) {
    depth = sign === "<" ? depth + 1 : sign === ">" && depth ? depth - 1 : 0;
    if (sign === ">" && depth && code[index + 1] === ">") additions.push([index + 1, " "]);
  }
  // `(SIZE) - 1` would be read as a cast.
  for (const { 0: match, index } of code.matchAll(/\(\s*[\w$.]*[\w$]\s*\)(?=\s*(\+|-(?!>)))/g)) {
    if (!/^\(\s*(byte|short|char|int|long|float|double|\d[\w.]*)\s*\)$/.test(match)) {
      additions.push([index, "("], [index + match.length, ")"]);
    }
  }
  // `case A -> …` could be read as the start of a lambda. The reader drops the added label.
  for (const { 0: match, index } of code.matchAll(/\bcase\b(?:(?!\bcase\b)[^:;{}])*?(?=->)/g)) {
    additions.push([index + match.length, ",this"]);
  }
  // A `switch` after an arrow would be read as a statement.
  const open: boolean[] = [];
  for (const { 0: match, index } of code.matchAll(/->(?=\s*switch\b)|[{}]/g)) {
    if (match === "->") additions.push([index + 2, "("]);
    if (match !== "}") open.push(match === "->");
    else if (open.pop() === false && open.at(-1) && open.pop()) additions.push([index + 1, ")"]);
  }
  let end = 0;
  return additions.sort(([a], [b]) => a - b).map(([offset, added]) => text.slice(end, end = offset) + added).join("") +
    text.slice(end);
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

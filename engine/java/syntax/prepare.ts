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
  // `List<List<A>> a` would be read as two comparisons and a shift.
  for (const { 0: match, index } of code.matchAll(/\b[A-Z]\w{0,99}\s{0,9}<[\w\s,.?[\]<>]{1,400}>>/g)) {
    let depth = 0;
    for (const { 0: bracket, index: offset } of match.matchAll(/[<>]/g)) {
      depth += bracket === "<" ? 1 : -1;
      if (bracket === ">" && depth > 0 && match[offset + 1] === ">") additions.push([index + offset + 1, " "]);
    }
  }
  // `(SIZE) - 1` would be read as a cast.
  for (const { 0: match, index } of code.matchAll(/\(\s*[\w$.]*[\w$]\s*\)(?=\s*[-+])/g)) {
    if (!/^\(\s*(byte|short|char|int|long|float|double|\d[\w.]*)\s*\)$/.test(match)) {
      additions.push([index, "("], [index + match.length, ")"]);
    }
  }
  let end = 0;
  return additions.sort(([a], [b]) => a - b).map(([offset, added]) => text.slice(end, end = offset) + added).join("") +
    text.slice(end);
}

/** Hides the words that only a module declaration reserves, such as `to`. Every offset stays as it is. */
export function hideModuleWords(text: string): string {
  return text.replace(
    /(?<![\w\\])(to|with|uses|opens|exports|requires|provides|transitive)\b/g,
    (word) => `_${word.slice(1)}`,
  );
}

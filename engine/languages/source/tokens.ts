// A file as a row of tokens. The languages here write expressions alike, so what is asked of tokens is written once.

export interface Token {
  kind: "word" | "number" | "text" | "sign" | "comment";
  /** As it is written. */
  text: string;
  /** What a number or a text stands for. */
  value?: number | string;
  start: number;
  end: number;
  line: number;
}

/** A piece of a text, and what takes its place. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

const ASSIGNS = /^(\+\+|--|(\*\*|<<|>>>?|&&|\|\||\?\?|[-+*/%&|^])?=)$/;
const CHANGES_COLLECTION =
  /^(add\w*|put\w*|set|push|pop|poll\w*|offer\w*|shift|unshift|splice|remove\w*|delete|clear|merge|compute\w*|fill)$/;

export function withoutComments(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ kind }) => kind !== "comment");
}

/** The text with these edits, which must not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let position = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return result + text.slice(position);
}

/** The index of the bracket that closes the one at `opening`, or of the last token. */
export function closingIndex(tokens: readonly Token[], opening: number): number {
  let depth = 0;
  for (let index = opening; index < tokens.length; index++) {
    depth += depthChange(tokens[index]);
    if (depth === 0) return index;
  }
  return tokens.length - 1;
}

function depthChange({ kind, text }: Token): number {
  if (kind !== "sign") return 0;
  if (["(", "[", "{", "${"].includes(text)) return 1;
  return [")", "]", "}"].includes(text) ? -1 : 0;
}

/** The lines on which a top-level class is named that has a comment between it and the block before it. */
export function commentedClassLines(tokens: readonly Token[]): Set<number> {
  const lines = new Set<number>();
  let depth = 0;
  let hasComment = false;
  for (const [index, token] of tokens.entries()) {
    if (depth === 0 && token.kind === "comment") hasComment = true;
    if (depth === 0 && ["class", "interface", "enum", "record"].includes(token.text)) {
      if (hasComment) lines.add((tokens[index + 1] ?? token).line);
      hasComment = false;
    }
    depth += depthChange(token);
  }
  return lines;
}

/** The names of the arrays and collections that the code changes, as in `seen[i] = …` or `seen.add(…)`. */
export function changedCollections(code: readonly Token[]): Set<string> {
  const names = new Set<string>();
  for (const [index, { kind, text }] of code.entries()) {
    if (kind !== "word") continue;
    let next = index + 1;
    while (code[next]?.text === "[") next = closingIndex(code, next) + 1;
    const isStoredIn = next > index + 1 && ASSIGNS.test(code[next]?.text) && code[index + 2].text !== "]";
    const isMember = code[next]?.text === ".";
    const isChangedByCall = isMember && CHANGES_COLLECTION.test(code[next + 1]?.text) && code[next + 2]?.text === "(";
    if (isStoredIn || isChangedByCall || (isMember && ASSIGNS.test(code[next + 2]?.text))) names.add(text);
  }
  return names;
}

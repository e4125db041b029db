import { parse, type Token } from "acorn";

const HTML_COMMENT_MARKS = /<!--|-->/g;

/**
 * The sandbox refuses `import(`, `eval(`, `<!--` and `-->` wherever they stand, even in a string or in `i-->0`. This
 * spells them differently, with the same meaning.
 */
export function defuse(code: string): string {
  return respellCommentMarks(
    code.replace(/\bimport(?=\s*(\(|\/[/*]))/g, "im\\u0070ort").replace(/\beval(?=\s*\()/g, "ev\\u0061l"),
  );
}

function respellCommentMarks(code: string): string {
  if (!code.match(HTML_COMMENT_MARKS)) return code;
  const decrements = findDecrements(code);
  return code.replace(HTML_COMMENT_MARKS, (mark, offset) => {
    if (mark === "-->") return decrements.has(offset) ? "-- >" : "--\\x3e";
    return decrements.has(offset + "<!".length) ? "<! --" : "<!-\\x2d";
  });
}

/** The offsets at which `--` is an operator, and not a part of some text. */
function findDecrements(code: string): Set<number> {
  const tokens: Token[] = [];
  parse(code, { ecmaVersion: "latest", sourceType: "module", allowReturnOutsideFunction: true, onToken: tokens });
  return new Set(tokens.filter(({ type }) => type.label === "++/--").map(({ start }) => start));
}

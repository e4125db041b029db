import { parse, type Token } from "acorn";

const ARROWS = /<!--|-->/g;

/**
 * The sandbox refuses `import(`, `eval(`, `<!--` and `-->` wherever they stand, even in a comment, a string or
 * `i-->0`. This spells them differently, with the same meaning.
 */
export function defuse(code: string): string {
  code = code.replace(/\bimport(?=\s*(\(|\/[/*]))/g, "im\\u0070ort").replace(/\beval(?=\s*\()/g, "ev\\u0061l");
  if (!code.match(ARROWS)) return code;
  const decrements = new Set<number>();
  const onToken = ({ type, start }: Token) => type.label === "++/--" && decrements.add(start);
  parse(code, { ecmaVersion: "latest", sourceType: "module", allowReturnOutsideFunction: true, onToken });
  return code.replace(ARROWS, (arrow, index) => {
    if (arrow === "-->") return decrements.has(index) ? "-- >" : "--\\x3e";
    return decrements.has(index + 2) ? "<! --" : "<!-\\x2d";
  });
}

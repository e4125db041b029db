// Our elements in a piece of HTML.
import { Parser } from "htmlparser2";
import { countLines } from "./html.ts";

/** One of our elements. Lines count from 0 at the start of the HTML. */
export interface Demo {
  tag: string;
  attributes: Record<string, string>;
  line: number;
  /** The line of each attribute. */
  lines: Record<string, number>;
}

const TAGS = ["critter-world", "zombie-city", "critter-lab"];

export function findDemos(html: string): Demo[] {
  const demos: Demo[] = [];
  let open: Demo | undefined;
  let line = 0;
  let counted = 0;

  function lineHere(): number {
    line += countLines(html.slice(counted, parser.startIndex));
    counted = Math.max(counted, parser.startIndex);
    return line;
  }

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

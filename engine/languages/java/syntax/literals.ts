import { fail } from "../errors.ts";
import type { Node } from "./node.ts";
import type { Expression } from "./tree.ts";

const ESCAPE = /\\(?:u+([\da-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|([^]))/g;
const ESCAPES: Record<string, string> = {
  "b": "\b",
  "t": "\t",
  "n": "\n",
  "f": "\f",
  "r": "\r",
  "s": " ",
  '"': '"',
  "'": "'",
  "\\": "\\",
  "\n": "",
};

/** Reads a whole number. The most negative one of each size may be written only after a minus sign. */
export function readInteger(node: Node, isNegated: boolean): Expression {
  const digits = node.text.replace(/_|l$/gi, "");
  const isLong = /l$/i.test(node.text);
  const bits = isLong ? 64 : 32;
  if (/^0\d*[89]/.test(digits)) fail(node.at, `${node.text} starts with 0, which makes it octal, without 8 and 9`);
  const size = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  const mayUseSignBit = digits[0] === "0";
  const limit = mayUseSignBit ? 1n << BigInt(bits) : (1n << BigInt(bits - 1)) + BigInt(isNegated);
  if (size >= limit) {
    fail(node.at, `${node.text} is too large for ${isLong ? "a long" : "an int; add an L for a long"}`);
  }
  const value = BigInt.asIntN(bits, size);
  return { kind: "literal", at: node.at, type: isLong ? "long" : "int", value: isLong ? value : Number(value) };
}

export function readDecimal(node: Node): Expression {
  if (/^0x/i.test(node.text)) fail(node.at, "hexadecimal fractions are not supported; write this number in decimal");
  const isFloat = /f$/i.test(node.text);
  const exact = parseFloat(node.text.replaceAll("_", ""));
  const value = isFloat ? Math.fround(exact) : exact;
  if (value === Infinity) fail(node.at, `${node.text} is too large`);
  return { kind: "literal", at: node.at, type: isFloat ? "float" : "double", value };
}

export function readCharacter(node: Node): Expression {
  const text = unescapeIn(node, node.text.slice(1, -1));
  if (text.length !== 1) fail(node.at, `${node.text} does not fit in a char; put it in double quotes`);
  return { kind: "literal", at: node.at, type: "char", value: text.charCodeAt(0) };
}

export function readString(node: Node): Expression {
  const text = node.type === "TextBlock" ? stripIndent(node.text.slice(0, -3)) : node.text.slice(1, -1);
  return { kind: "literal", at: node.at, type: "String", value: unescapeIn(node, text) };
}

function stripIndent(block: string): string {
  const lines = block.split("\n").slice(1);
  const counted = lines.filter((line, index) => line.trim() || index === lines.length - 1);
  const indent = counted.reduce((least, line) => Math.min(least, line.length - line.trimStart().length), Infinity);
  return lines.map((line) => line.slice(indent).trimEnd()).join("\n");
}

/** The text that these characters stand for. `onWrong` answers for a backslash that starts no escape. */
export function unescape(text: string, onWrong: (escape: string) => string): string {
  return text.replace(ESCAPE, (escape, hex, octal, letter) => {
    if (letter === undefined) return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal, 8));
    return ESCAPES[letter] ?? onWrong(escape);
  });
}

function unescapeIn(node: Node, text: string): string {
  return unescape(text, (escape) => fail(node.at, `${escape} is not an escape; write \\\\ for a backslash`));
}

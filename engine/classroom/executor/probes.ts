// Writes calls to a `Probes` object into a program, on the lines where they belong. That is how endless code gets its
// file and line. It is no defence: code that gets round them is ended with its sandbox.
import { type AnyNode, type ClassBody, parse, type Program as Tree } from "acorn";
import type { Program } from "../../languages/program/mod.ts";
import { constantMethodsOf, looseNamesOf } from "./constant-methods.ts";
import { readTopLevel, type TopLevel } from "./top-level.ts";
import { childrenOf } from "./tree.ts";

/** What a probed program finds in scope, under `PROBES`. Lines are those of its `code`. */
export interface Probes {
  /** A loop goes round. */
  loop(line: number): void;
  /** A function is entered. */
  enter(line: number): void;
  /** This value is about to be thrown. Only an `Error` knows by itself where that was. */
  throwing<Value>(line: number, value: Value): Value;
  /** The top level begins. */
  begin(top: ProbedTopLevel): void;
  /** A class gives its objects private fields. They are read so as to weigh them, and to see if they have changed. */
  hasPrivateFields(read: (owner: object) => unknown[]): void;
  /** This method does nothing but return a literal, or a member of whatever has the name `family`. */
  isConstant(method: object, family?: string): void;
}

export interface ProbedTopLevel extends Pick<TopLevel, "isInert"> {
  /** The values of the names that it declares. */
  read(): unknown[];
  /** Takes what `read` gave, and sets those that can be set. */
  write(values: unknown[]): void;
  /** The names that it may give another meaning, as by putting a function in the place of a method; or any. */
  looseNames: string[] | "any";
}

export const PROBES = "$probes";

type Insertion = [at: number, text: string];

const LOOP = /^(For|While|DoWhile)/;

/** Loops are always probed. Functions are too when `isTraced`, which would slow every call of a first try. */
export function withProbes(program: Program, isTraced: boolean): Program {
  const { code } = program;
  let tree: AnyNode;
  try {
    tree = parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true, locations: true });
  } catch {
    // Loading it will say what is wrong.
    return program;
  }
  const insertions = [...insertionsIn(tree, isTraced)].sort(([a], [b]) => a - b);
  const pieces = insertions.map(([at, text], index) => text + code.slice(at, insertions[index + 1]?.[0]));
  return { ...program, code: code.slice(0, insertions[0]?.[0]) + pieces.join("") };
}

function* insertionsIn(node: AnyNode, isTraced: boolean): Generator<Insertion> {
  const [opening, closing] = probeOf(node, isTraced);
  if (opening) yield opening;
  for (const child of childrenOf(node)) yield* insertionsIn(child, isTraced);
  if (closing) yield closing;
}

function probeOf(node: AnyNode, isTraced: boolean): Insertion[] {
  const { line } = node.loc!.start;
  const { body } = node as { body: AnyNode };
  // This form suits any body, with braces or without, and leaves a later `else` to its own `if`.
  if (LOOP.test(node.type)) return [[body.start, ` if(${PROBES}.loop(${line}));else `]];
  if (isTraced && node.type.includes("Function")) {
    const enter = `${PROBES}.enter(${line})`;
    if (body.type === "BlockStatement") return [[body.start + 1, `${enter};`]];
    return [[body.start, `(${enter},`], [body.end, ")"]];
  }
  if (node.type === "ThrowStatement") {
    return [[node.argument.start, ` ${PROBES}.throwing(${line},(`], [node.argument.end, "))"]];
  }
  if (node.type === "Program") return [[0, describeTopLevel(node)]];
  return node.type === "ClassBody" ? [[node.start + 1, describeClass(node)]] : [];
}

function describeTopLevel(tree: Tree): string {
  const { variables, constants, isInert } = readTopLevel(tree);
  const read = `()=>[${[...variables, ...constants]}]`;
  const write = `(${PROBES})=>{[${variables}]=${PROBES}}`;
  const looseNames = JSON.stringify(looseNamesOf(tree));
  return `${PROBES}.begin({read:${read},write:${write},isInert:${isInert},looseNames:${looseNames}});`;
}

function describeClass(body: ClassBody): string {
  const reads = body.body.flatMap((member) =>
    member.type === "PropertyDefinition" && member.key.type === "PrivateIdentifier"
      ? `#${member.key.name} in o&&o.#${member.key.name}`
      : []
  );
  const calls = constantMethodsOf(body)
    .map(({ name, family }) => `${PROBES}.isConstant(this.prototype.${name},${JSON.stringify(family)});`);
  if (reads.length) calls.push(`${PROBES}.hasPrivateFields((o)=>[${reads}]);`);
  return calls.length ? `static{${calls.join("")}}` : "";
}

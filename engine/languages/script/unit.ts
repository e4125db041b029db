import type { AnyNode, Identifier, Program as Tree } from "acorn";
import { analyze, type Scope } from "eslint-scope";
import type { Problem, SourceFile } from "../program.ts";
import { LIMITS } from "../limits.ts";
import { parseFile, syntaxProblem } from "./syntax.ts";

/** A name at the top level of a file, or one of the engine's. */
export interface Binding {
  readonly name: string;
  /** Its name in the emitted code, where all files share one scope. */
  alias: string;
  /** Left out for the engine's names and JavaScript's. */
  readonly unit?: Unit;
  /** The class, function or declarator that makes it. */
  readonly node?: AnyNode;
}

/** A use of a name that is not local to a function or block. */
export interface Use {
  readonly node: Identifier;
  /** Whether it is read while the file loads, as a base class is. */
  readonly eager: boolean;
  readonly written: boolean;
  binding?: Binding;
}

/** One file, parsed. */
export interface Unit {
  readonly name: string;
  /** Its lines as the user wrote them. */
  readonly lines: string[];
  /** Its JavaScript, line for line. */
  readonly code: string;
  readonly tree: Tree;
  /** Every node of the tree, parents first. */
  readonly nodes: AnyNode[];
  readonly scopes: Scope[];
  /** What it declares at its top level. A nameless default export is `"default"`. */
  readonly declared: Map<string, Binding>;
  readonly uses: Map<AnyNode, Use>;
  report(node: AnyNode, message: string, severity?: Problem["severity"]): void;
}

/** Parses a file and finds its names. With a syntax error, it adds that to `syntaxErrors` and returns nothing. */
export function readUnit({ name, text }: SourceFile, syntaxErrors: Problem[], problems: Problem[]): Unit | undefined {
  // JavaScript would count U+2028 and U+2029 as line ends, which editors do not.
  const source = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n").replace(/^#!.*/, "")
    .replace(/[\u2028\u2029]/g, (separator) => `\\u${separator.charCodeAt(0).toString(16)}`);
  if (source.length > LIMITS.scriptCharacters) {
    const message = `This file is ${source.length} characters long; the limit is ${LIMITS.scriptCharacters}.`;
    return void syntaxErrors.push({ severity: "error", message, file: name, line: 1 });
  }
  const lines = source.split("\n");
  try {
    const { code, tree } = parseFile(name, source);
    const { scopes } = analyze(tree as never, { ecmaVersion: 2022, sourceType: "module" });
    const report: Unit["report"] = (node, message, severity = "error") => {
      const { line, column } = node.loc!.start, word = code.slice(node.start, node.end).split("\n", 1)[0];
      // Taking out types has moved things to the left.
      const found = lines[line - 1]?.indexOf(word, column) ?? -1;
      problems.push({ severity, message, file: name, line, column: (found < 0 ? column : found) + 1 });
    };
    const unit = {
      name,
      lines,
      code,
      tree,
      nodes: nodesOf(tree),
      scopes,
      declared: new Map(),
      uses: new Map(),
      report,
    };
    findNames(unit);
    return unit;
  } catch (error) {
    syntaxErrors.push(syntaxProblem(error as Error, name, source));
  }
}

function findNames(unit: Unit): void {
  const { declared, scopes, uses, tree } = unit;
  for (const { name, defs: [{ type, node }] } of scopes[1].variables) {
    if (type !== "ImportBinding") declared.set(name, { name, alias: name, unit, node: node as AnyNode });
  }
  for (const statement of tree.body) {
    if (statement.type !== "ExportDefaultDeclaration" || isNamedDeclaration(statement.declaration as AnyNode)) continue;
    declared.set("default", { name: "default", alias: "$default", unit, node: statement.declaration as AnyNode });
  }
  for (const reference of scopes.flatMap(({ references }) => references)) {
    const { identifier, resolved, from, init } = reference, owner = resolved?.scope;
    // A class has a scope of its own that holds its name again.
    const isOwnName = owner?.type === "class" && declared.get(identifier.name)?.node === owner.block as unknown;
    if (owner && owner.type !== "module" && !isOwnName) continue;
    const node = identifier as Identifier;
    uses.set(node, { node, eager: runsAtLoad(from), written: reference.isWrite() && !init });
  }
}

function runsAtLoad({ variableScope: scope }: Scope): boolean {
  if (scope.type === "function") return false;
  if (scope.type !== "class-field-initializer") return true;
  const { body } = (scope.upper!.block as unknown as Extract<AnyNode, { type: "ClassDeclaration" }>).body;
  return body.some((field) =>
    field.type === "PropertyDefinition" && field.static && field.value === scope.block as unknown
  );
}

export function isNamedDeclaration(node: AnyNode): node is AnyNode & { id: Identifier } {
  return (node.type === "ClassDeclaration" || node.type === "FunctionDeclaration") && !!node.id;
}

/** A node and all that is below it. */
export function nodesOf(root: AnyNode): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) {
    for (const child of Object.values(node).flat()) if (typeof child?.type === "string") nodes.push(child);
  }
  return nodes;
}

/** The name in `a.name`, `{ name: … }` or `import { name }`. */
export function nameOf(node: AnyNode): string {
  return node.type === "Identifier" ? node.name : node.type === "Literal" ? `${node.value}` : "";
}

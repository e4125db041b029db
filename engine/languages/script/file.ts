import type { AnyNode, Identifier, Program as Tree } from "acorn";
import { analyze, type Scope } from "eslint-scope";
import { LIMITS, type Problem, type SourceFile } from "../program/mod.ts";
import type { Token } from "../source/tokens.ts";
import { type Parsed, parseFile, tidy } from "./parse.ts";
import { syntaxProblem } from "./syntax.ts";
import { tokenize } from "./tokens.ts";
import { type ClassNode, isNamedDeclaration, nodesOf } from "./tree.ts";

/** A name at the top level of a file, or one of the engine's. */
export interface Binding {
  readonly name: string;
  /** Its name in the emitted code, where all files share one scope. */
  alias: string;
  /** Left out for the engine's names and JavaScript's. */
  readonly file?: ScriptFile;
  /** The class, function or declarator that makes it. */
  readonly node?: AnyNode;
  /** What it holds, if it comes from `import * as name`. */
  readonly members?: Map<string, Binding>;
}

/** A use of a name that is not local to a function or block. */
export interface Use {
  readonly node: Identifier;
  /** Whether it is read while the file loads, as a base class is. */
  readonly isEager: boolean;
  readonly isWritten: boolean;
  /** Filled in by `link`. */
  binding?: Binding;
}

/** One file, parsed, with the names that it declares and uses. */
export class ScriptFile {
  readonly code: string;
  readonly tree: Tree;
  readonly comments: Parsed["comments"];
  /** Every node of the tree, parents first. */
  readonly nodes: AnyNode[];
  readonly scopes: Scope[];
  /** What it declares at its top level. A nameless default export is `"default"`. */
  readonly declared = new Map<string, Binding>();
  readonly uses = new Map<AnyNode, Use>();
  readonly problems: Problem[] = [];
  readonly #lines: string[];
  #tokens: Token[] | undefined;

  /** With a `syntaxError`, `parsed` is only a stand-in that declares the same names. */
  constructor(readonly name: string, readonly source: string, parsed: Parsed, readonly syntaxError?: Problem) {
    this.code = parsed.code;
    this.tree = parsed.tree;
    this.comments = parsed.comments;
    this.nodes = nodesOf(parsed.tree);
    this.scopes = analyze(parsed.tree as never, { ecmaVersion: 2022, sourceType: "module" }).scopes;
    this.#lines = source.split("\n");
    if (syntaxError) this.problems.push(syntaxError);
    this.#findDeclarations();
    this.#findUses();
  }

  /** The tokens as the user wrote them, with the words of TypeScript that the tree has lost. */
  get tokens(): Token[] {
    this.#tokens ??= tokenize(this.source);
    return this.#tokens;
  }

  get topLevel(): Scope {
    return this.scopes[1];
  }

  /** The top-level statement that an offset in `code` lies in, or else the next one. */
  statementAt(offset: number): AnyNode | undefined {
    const { body } = this.tree;
    let low = 0;
    let high = body.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (body[middle].end <= offset) low = middle + 1;
      else high = middle;
    }
    return body[low];
  }

  report(node: AnyNode, message: string, severity: Problem["severity"] = "error"): void {
    if (this.syntaxError) return;
    const { line, column } = node.loc!.start;
    const [word] = this.code.slice(node.start, node.end).split("\n", 1);
    // Taking out types has moved things to the left.
    const found = this.#lines[line - 1]?.indexOf(word, column) ?? -1;
    this.problems.push({ severity, message, file: this.name, line, column: Math.max(column, found) + 1 });
  }

  #findDeclarations(): void {
    for (const { name, defs: [{ type, node }] } of this.topLevel.variables) {
      if (type !== "ImportBinding") this.declared.set(name, { name, alias: name, file: this, node: node as AnyNode });
    }
    const node = this.tree.body.find((each) => each.type === "ExportDefaultDeclaration")?.declaration as AnyNode;
    if (node && !isNamedDeclaration(node)) {
      this.declared.set("default", { name: "default", alias: "$default", file: this, node });
    }
  }

  #findUses(): void {
    for (const reference of this.scopes.flatMap(({ references }) => references)) {
      const node = reference.identifier as Identifier;
      const owner = reference.resolved?.scope;
      // A class has a scope of its own that holds its name again.
      const isOwnName = owner?.type === "class" && this.declared.get(node.name)?.node === owner.block as unknown;
      if (owner && owner.type !== "module" && !isOwnName) continue;
      this.uses.set(node, {
        node,
        isEager: runsAtLoad(reference.from),
        isWritten: reference.isWrite() && !reference.init,
      });
    }
  }
}

/** Parses the files. One that does not parse has its `syntaxError`, and the names that only it seems to declare. */
export function readFiles(sources: readonly SourceFile[]): ScriptFile[] {
  const attempts = sources.map(({ name, text }) => attempt(name, tidy(text)));
  const taken = new Set(attempts.flatMap((each) => each instanceof ScriptFile ? [...each.declared.keys()] : []));
  return attempts.map((each, index) => each instanceof ScriptFile ? each : standIn(sources[index], each, taken));
}

function attempt(name: string, source: string): ScriptFile | Problem {
  if (source.length > LIMITS.scriptCharacters) {
    const message = `This file is ${source.length} characters long; the limit is ${LIMITS.scriptCharacters}.`;
    return { severity: "error", message, file: name, line: 1 };
  }
  try {
    return new ScriptFile(name, source, parseFile(name, source));
  } catch (error) {
    return syntaxProblem(error as Error, name, source);
  }
}

const SEEMING_DECLARATION =
  /^(?:export\s+)?(?:default\s+)?(?:function|const|let|var|enum)\s+([\w$]+)|\bclass\s+([\w$]+)(\s+extends\s+[\w$]+(?:\.[\w$]+)*)?/gm;

/** Through this, whatever needs a broken file is blamed on it, and nothing else is. */
function standIn({ name, text }: SourceFile, error: Problem, taken: Set<string>): ScriptFile {
  const source = tidy(text).slice(0, LIMITS.scriptCharacters);
  const declarations: string[] = [];
  for (const [, variable, className, heritage = ""] of source.matchAll(SEEMING_DECLARATION)) {
    if (taken.has(variable ?? className)) continue;
    taken.add(variable ?? className);
    const declaration = variable ? `let ${variable};` : `class ${className}${heritage} {}`;
    if (attempt(".js", declaration) instanceof ScriptFile) declarations.push(declaration);
  }
  return new ScriptFile(name, source, parseFile(".js", declarations.slice(0, LIMITS.classes).join(" ")), error);
}

function runsAtLoad({ variableScope: scope }: Scope): boolean {
  if (scope.type === "function") return false;
  if (scope.type !== "class-field-initializer") return true;
  const { body } = (scope.upper!.block as unknown as ClassNode).body;
  return body.some((field) =>
    field.type === "PropertyDefinition" && field.static && field.value === scope.block as unknown
  );
}

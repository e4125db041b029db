// How a script's classes are built, for checks of their structure.
import type { AnyNode } from "acorn";
import type { ClassOutline, FieldOutline, MethodOutline, SourceFile } from "../program/mod.ts";
import { applyEdits, changedCollections, commentedClassLines, type Edit, withoutComments } from "../source/tokens.ts";
import { classesOf, type TopClass } from "./classes.ts";
import { readFiles, type ScriptFile } from "./file.ts";
import { tokenize } from "./tokens.ts";
import { assignedBy, holds, isFunction, lineOf, nameOf, nodesOf, ownMemberIn } from "./tree.ts";

/** The names that a file gives new values to, or whose contents it changes. */
interface Changes {
  members: Set<string>;
  collections: Set<string>;
}

export function outlineFile(source: SourceFile): ClassOutline[] {
  const [file] = readFiles([source]);
  return file.syntaxError ? [] : outlineClasses(file);
}

export function outlineClasses(file: ScriptFile): ClassOutline[] {
  const commented = commentedClassLines(file.tokens);
  const assigned = file.nodes.flatMap((node) => assignedBy(node) ?? []);
  const changes = {
    members: new Set(assigned.flatMap((node) => node.type === "MemberExpression" ? nameOf(node.property) : [])),
    collections: changedCollections(withoutComments(file.tokens)),
  };
  return classesOf(file).map((owner) => ({
    name: owner.name,
    file: file.name,
    line: lineOf(owner.node),
    parent: parentName(owner),
    hasComment: commented.has(lineOf(owner.node)),
    fields: [...fieldsOf(owner, changes), ...sharedVariablesOf(owner, changes)],
    methods: methodsOf(owner),
  }));
}

function parentName({ node: { superClass } }: TopClass): string | undefined {
  if (!superClass) return undefined;
  return nameOf(superClass.type === "MemberExpression" ? superClass.property : superClass) || undefined;
}

function methodsOf({ node }: TopClass): MethodOutline[] {
  return node.body.body.flatMap((member) => {
    if (member.type === "StaticBlock" || !isFunction(member.value) || nameOf(member.key) === "constructor") return [];
    return { name: nameOf(member.key), line: lineOf(member.key) };
  });
}

/** Those that it declares, and those that it only assigns to. */
function fieldsOf(owner: TopClass, changes: Changes): FieldOutline[] {
  const fields = new Map<string, FieldOutline>();
  const privateNames = namesMarkedPrivate(owner);
  const add = (name: string, node: AnyNode, isStatic: boolean): void => {
    // `parameters` and `sprite` are the engine's to read.
    if (fields.has(name) || (isStatic && ["parameters", "sprite"].includes(name))) return;
    const isPrivate = name.startsWith("#") || privateNames.has(name);
    const isFinal = !changes.members.has(name) && !changes.collections.has(name);
    fields.set(name, { name, line: lineOf(node), isPrivate, isStatic, isFinal });
  };
  for (const member of owner.node.body.body) {
    if (member.type === "PropertyDefinition" && !isFunction(member.value)) {
      add(nameOf(member.key), member.key, member.static);
    }
  }
  for (const target of nodesOf(owner.node).flatMap((node) => assignedBy(node) ?? [])) {
    if (target.type !== "MemberExpression" || target.computed) continue;
    const name = nameOf(target.property);
    if (ownMemberIn(target) && !owner.members.has(name)) add(name, target, false);
    else if (nameOf(target.object) === owner.name) add(name, target, true);
  }
  return [...fields.values()];
}

/** TypeScript's `private`, which the tree has lost. */
function namesMarkedPrivate({ file, node }: TopClass): Set<string> {
  const { start, end } = node.loc!;
  const words = withoutComments(file.tokens)
    .filter(({ line, text }) => line >= start.line && line <= end.line && !["readonly", "static"].includes(text))
    .map(({ text }) => text);
  return new Set(words.filter((_, index) => words[index - 1] === "private"));
}

/** The top-level variables that the class changes. All its objects share them. */
function sharedVariablesOf({ file, node }: TopClass, { collections }: Changes): FieldOutline[] {
  const uses = [...file.uses.values()].filter((use) => holds(node, use.node));
  return [...file.declared.values()]
    .filter((binding) => binding.node!.type === "VariableDeclarator")
    .filter(({ name }) => uses.some((use) => use.node.name === name && (use.isWritten || collections.has(name))))
    .map(({ name, node }) => ({ name, line: lineOf(node!), isPrivate: true, isStatic: true, isFinal: false }));
}

export function makeStatic({ text }: SourceFile, owner: ClassOutline, field: FieldOutline): string {
  const code = withoutComments(tokenize(text)).filter(({ line }) => line >= owner.line);
  const edits: Edit[] = [];
  let isDeclared = false;
  for (const [index, token] of code.entries()) {
    if (token.text !== field.name) continue;
    const [owning, dot] = [code[index - 2], code[index - 1]];
    if (dot?.text === ".") {
      if (owning.text === "this") edits.push({ ...owning, text: owner.name });
    } else if (token.line === field.line && !isDeclared && dot?.text !== "=" && dot?.text !== "(") {
      const { start } = dot?.text === "readonly" ? dot : token;
      edits.push({ start, end: start, text: "static " });
      isDeclared = true;
    }
  }
  return applyEdits(text, edits);
}

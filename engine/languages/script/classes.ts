import type { AnyNode } from "acorn";
import type { Binding, ScriptFile } from "./file.ts";
import { type ClassNode, nameOf } from "./tree.ts";

/** A class at the top level of a file. */
export interface TopClass {
  /** As it is written. A nameless default export has its file's name. */
  readonly name: string;
  readonly binding: Binding;
  readonly file: ScriptFile;
  readonly node: ClassNode;
  /** The keys of its instances' methods and fields, by name. */
  readonly members: Map<string, AnyNode>;
}

export function classesOf(file: ScriptFile): TopClass[] {
  return [...file.declared.values()].flatMap((binding) => {
    const node = binding.node!.type === "VariableDeclarator" ? binding.node!.init : binding.node;
    if (node?.type !== "ClassDeclaration" && node?.type !== "ClassExpression") return [];
    const name = binding.name === "default" ? file.name.replace(/^.*[\\/]|\..*$/g, "") : binding.name;
    return { name, binding, file, node, members: instanceMembersOf(node) };
  });
}

function instanceMembersOf({ body }: ClassNode): Map<string, AnyNode> {
  const members = new Map<string, AnyNode>();
  for (const member of body.body) {
    if (member.type === "StaticBlock" || member.static || member.computed) continue;
    members.set(nameOf(member.key), member.key);
  }
  return members;
}

/** Taking out the types has dropped the word from the tree. */
export function isAbstract({ file: { tokens }, name }: TopClass): boolean {
  return tokens.some(({ text }, index) =>
    text === "abstract" && tokens[index + 1]?.text === "class" && tokens[index + 2]?.text === name
  );
}

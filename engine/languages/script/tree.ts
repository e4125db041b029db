// Small questions about acorn's trees.
import type { AnyNode, Class, Identifier } from "acorn";

export type ClassNode = Class & AnyNode;

/** A node and all that is below it, parents first. */
export function nodesOf(root: AnyNode): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) {
    for (const child of Object.values(node).flat()) {
      if (typeof child?.type === "string") nodes.push(child);
    }
  }
  return nodes;
}

/** The name in `a.name`, `a.#name`, `{ name: … }` or `import { name }`. */
export function nameOf(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  if (node.type === "PrivateIdentifier") return `#${node.name}`;
  return node.type === "Literal" ? `${node.value}` : "";
}

export function lineOf(node: AnyNode): number {
  return node.loc!.start.line;
}

interface Range {
  start: number;
  end: number;
}

export function holds(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function isNamedDeclaration(node: AnyNode): node is AnyNode & { id: Identifier } {
  return (node.type === "ClassDeclaration" || node.type === "FunctionDeclaration") && !!node.id;
}

export function isFunction(node: AnyNode | null | undefined): boolean {
  return node?.type === "FunctionExpression" || node?.type === "ArrowFunctionExpression";
}

/** What an assignment, a `++` or a `--` changes, if the node is one. */
export function assignedBy(node: AnyNode): AnyNode | undefined {
  if (node.type === "AssignmentExpression") return node.left;
  return node.type === "UpdateExpression" ? node.argument : undefined;
}

/** The `name` of `this.name`, if the node is that. */
export function ownMemberIn(node: AnyNode | undefined): string | undefined {
  const isOwn = node?.type === "MemberExpression" && node.object.type === "ThisExpression" && !node.computed;
  return isOwn ? nameOf(node.property) : undefined;
}

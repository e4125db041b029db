// Finds the colours and glyphs that can never change, so that a world need not ask for them after every step.
import type { AnyNode, ClassBody, MethodDefinition } from "acorn";
import { childrenOf } from "./tree.ts";

const LOOKS: readonly unknown[] = ["getColor", "toString"];

/** Those of a class's two methods for looks that only return a literal text. */
export function constantLooksOf({ body }: ClassBody): string[] {
  const methods = body.filter(isLookMethod);
  // Of two methods with one name, the later counts.
  const byName = new Map(methods.map((method) => [nameOf(method.key)!, method]));
  return [...byName].filter(([, method]) => returnsLiteral(method)).map(([name]) => name);
}

/** Whether the code names one of those methods other than to define it in a class or to call it. */
export function mayReplaceLooks(node: AnyNode): boolean {
  if (isLookMethod(node)) return mayReplaceLooks(node.value);
  if (node.type === "CallExpression" && node.callee.type === "MemberExpression" && !node.callee.computed) {
    return [node.callee.object, ...node.arguments].some(mayReplaceLooks);
  }
  return LOOKS.includes(nameOf(node)) || childrenOf(node).some(mayReplaceLooks);
}

function isLookMethod(node: AnyNode): node is MethodDefinition {
  return node.type === "MethodDefinition" && node.kind === "method" && !node.static && !node.computed &&
    LOOKS.includes(nameOf(node.key));
}

function nameOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "TemplateElement") return node.value.raw;
  return node.type === "Literal" ? `${node.value}` : undefined;
}

function returnsLiteral({ value: { params, body } }: MethodDefinition): boolean {
  const [first] = body.body;
  return !params.length && first?.type === "ReturnStatement" && first.argument?.type === "Literal";
}

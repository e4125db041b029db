// Finds the methods whose answers can never change, so that a world need not keep asking for them.
import type { AnyNode, ClassBody, MethodDefinition } from "acorn";
import { childrenOf } from "./tree.ts";

/** A method that only returns a literal, or a member of a `family`, such as `Speed.FAST`. */
export interface ConstantMethod {
  name: string;
  family?: string;
}

/** Code that has one of these names may replace a method without naming it. */
const PROTOTYPES = /proto/i;
/** A world asks for no method by any other name. */
const WORD = /^[a-z]+$/i;

export function constantMethodsOf({ body }: ClassBody): ConstantMethod[] {
  const members = body.filter((member) => member.type === "MethodDefinition").filter((member) => !member.static);
  // Of two with one name, the later counts.
  const byName = new Map(members.map((member) => [nameOf(member.key)!, member]));
  return [...byName].filter(([name, member]) => isPlainMethod(member) && WORD.test(name)).flatMap(
    ([name, { value }]) => {
      const [first] = value.body.body;
      if (value.async || value.generator || value.params.some(({ type }) => type !== "Identifier")) return [];
      const answer = first?.type === "ReturnStatement" ? first.argument : undefined;
      if (answer?.type === "Literal" && !answer.regex) return [{ name }];
      return answer && isNamedMember(answer) ? [{ name, family: nameOf(answer.object) }] : [];
    },
  );
}

/**
 * The names that the code may give another meaning: all that it uses, other than to define a class's method, to call a
 * method, or to read a member of what they name. Code that handles prototypes may change any.
 */
export function looseNamesOf(tree: AnyNode): string[] | "any" {
  const names = [...findLooseNames(tree, new Set())];
  return names.some((name) => PROTOTYPES.test(name)) ? "any" : names.filter((name) => WORD.test(name));
}

function findLooseNames(node: AnyNode, found: Set<string>): Set<string> {
  const name = nameOf(node);
  if (name !== undefined) found.add(name);
  for (const part of partsThatMayBeLoose(node)) findLooseNames(part, found);
  return found;
}

function partsThatMayBeLoose(node: AnyNode): AnyNode[] {
  if (isPlainMethod(node)) return [node.value];
  if (node.type === "CallExpression" && node.callee.type === "MemberExpression" && !node.callee.computed) {
    const { object, property } = node.callee;
    return [object, ...node.arguments, ...PROTOTYPES.test(nameOf(property) ?? "") ? [property] : []];
  }
  return isNamedMember(node) ? [node.property] : childrenOf(node);
}

function isPlainMethod(node: AnyNode): node is MethodDefinition {
  return node.type === "MethodDefinition" && node.kind === "method" && !node.static && !node.computed &&
    node.key.type !== "PrivateIdentifier";
}

function isNamedMember(node: AnyNode): node is AnyNode & { type: "MemberExpression" } {
  return node.type === "MemberExpression" && !node.computed && node.object.type === "Identifier";
}

function nameOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "TemplateElement") return node.value.raw;
  return node.type === "Literal" ? `${node.value}` : undefined;
}

// What a program's top level declares, and whether that is all that it does.
import type { AnyNode, Program as Tree } from "acorn";

export interface TopLevel {
  /** The names that it declares with `let` or `var`, and all the others. */
  variables: string[];
  constants: string[];
  /**
   * Whether it only declares classes, functions and plain data. Then it runs none of the user's code, so it draws no
   * random number and hides nothing in a closure: all its state can be reached from those names.
   */
  isInert: boolean;
}

/** @internal The package's declarations must not need the parser's. */
export function readTopLevel({ body }: Tree): TopLevel {
  const variables: string[] = [];
  const constants: string[] = [];
  for (const statement of body) {
    if (statement.type === "ClassDeclaration" || statement.type === "FunctionDeclaration") {
      constants.push(statement.id.name);
    }
    if (statement.type !== "VariableDeclaration") continue;
    const names = statement.declarations.flatMap(({ id }) => id.type === "Identifier" ? id.name : []);
    (statement.kind === "const" ? constants : variables).push(...names);
  }
  const declared = new Set([...variables, ...constants]);
  return { variables, constants, isInert: body.every((statement) => isInert(statement, declared)) };
}

function isInert(node: AnyNode | null | undefined, declared: Set<string>): boolean {
  const areInert = (...nodes: (AnyNode | null | undefined)[]): boolean =>
    nodes.every((each) => isInert(each, declared));
  switch (node?.type) {
    case undefined:
    case "EmptyStatement":
    case "Identifier":
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return true;
    case "ReturnStatement":
      return areInert(node.argument);
    case "VariableDeclaration":
      return node.declarations.every(({ id, init }) => id.type === "Identifier" && areInert(init));
    case "ArrayExpression":
      return areInert(...node.elements);
    case "ObjectExpression":
      return areInert(...node.properties);
    case "ClassDeclaration":
    case "ClassExpression":
      return areInert(node.superClass, ...node.body.body);
    case "Property":
    case "MethodDefinition":
    case "PropertyDefinition": {
      const isOfInstances = node.type === "PropertyDefinition" && !node.static;
      return (!node.computed || isFixed(node.key, declared)) && (isOfInstances || areInert(node.value));
    }
    default:
      return isFixed(node!, declared);
  }
}

/** Whether an expression is made only of literals and the engine's names, so that no getter of the user's can run. */
function isFixed(node: AnyNode, declared: Set<string>): boolean {
  switch (node.type) {
    case "Literal":
      return true;
    case "Identifier":
      return !declared.has(node.name);
    case "TemplateLiteral":
      return node.expressions.every((each) => isFixed(each, declared));
    case "MemberExpression":
      return !node.computed && isFixed(node.object, declared);
    case "UnaryExpression":
      return isFixed(node.argument, declared);
    case "BinaryExpression":
      return isFixed(node.left, declared) && isFixed(node.right, declared);
    default:
      return false;
  }
}

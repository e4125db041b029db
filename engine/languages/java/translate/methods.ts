import { fail, refuse } from "../errors.ts";
import { checkAssignment } from "../flow/assignment.ts";
import { completes } from "../flow/completion.ts";
import type { Method } from "../model/members.ts";
import { translatePrologue } from "./constructors.ts";
import { contextIn, declareLocal } from "./context.ts";
import { article } from "./conversions.ts";
import { hasOuterObject, outerName } from "./instances.ts";
import { Results } from "./results.ts";
import { translateStatements } from "./statements.ts";
import { initialization } from "./statics.ts";
import type { Unit } from "./unit.ts";

/** Whether the method is compiled only if it is called: a student's own test in `main`, say. */
export function isOptional(method: Method): boolean {
  return method.name === "main" && method.isStatic ||
    method.declaration.modifiers.has("optional") && !method.overridden.length;
}

/** The method or constructor as a JavaScript method; empty if it is abstract. */
export function translateMethod(method: Method, unit: Unit): string {
  const { owner, name, returns, declaration: { at, body, modifiers, parameters } } = method;
  if (modifiers.has("native")) refuse(at, "a native method");
  if (!body === !method.isAbstract) {
    fail(
      at,
      body ? `${method} is abstract, so it cannot have a body` : `${method} needs a body; remove the ; after its )`,
    );
  }
  if (!body) return "";
  const context = { ...contextIn(unit, method.scope.nest(), method), returns: new Results(returns) };
  const names = parameters.map((parameter, index) => declareLocal(parameter, method.parameters[index], context).js);
  let code: string;
  if (name === "new") {
    const [first] = body.body, call = first?.kind === "construct" ? first : undefined;
    if (hasOuterObject(owner)) names.unshift(outerName(owner));
    code = `${translatePrologue(call, context)}${
      translateStatements(body.body.slice(call ? 1 : 0), context)
    } return this;`;
  } else {
    const start = method.isStatic ? initialization(owner, unit) : "";
    code = (start && ` ${start};`) + translateStatements(body.body, context);
  }
  if (returns !== "void" && completes(body)) {
    fail(body.end, `${method} must return ${article(returns)}, but it can reach its end without a return`);
  }
  checkAssignment(body);
  return `${unit.origins.mark(at)}${method.isStatic ? "static " : ""}${method.key}(${names.join(", ")}) {${code} }`;
}

import { fail, refuse } from "../errors.ts";
import { checkAssignment } from "../flow/assignment.ts";
import { completes } from "../flow/completion.ts";
import type { Method } from "../model/model.ts";
import { article } from "../model/types.ts";
import type { Statement } from "../syntax/tree.ts";
import { translateStatements } from "./blocks.ts";
import { translatePrologue } from "./constructors.ts";
import { type Context, contextIn, declareLocal, type ProgramContext } from "./context.ts";
import { hasOuterObject, outerName } from "./instances.ts";
import { Results } from "./results.ts";
import { initialization } from "./statics.ts";

/** Whether the method is compiled only if it is called: a student's own test in `main`, say. */
export function isOptional(method: Method): boolean {
  if (method.name === "main" && method.isStatic) return true;
  return method.declaration.marks.has("optional") && !method.overridden.length;
}

/** The method or constructor as a JavaScript method; empty if it has no body. */
export function translateMethod(method: Method, program: ProgramContext): string {
  const { owner, returns, declaration: { at, body, parameters } } = method;
  checkBody(method);
  if (!body) return "";
  const context = { ...contextIn(program, method.scope.nest(), method), returns: new Results(returns) };
  const names = parameters.map((parameter, index) => declareLocal(parameter, method.parameters[index], context).js);
  if (method.isConstructor && hasOuterObject(owner)) names.unshift(outerName(owner));
  const code = method.isConstructor ? constructorBody(body.body, context) : methodBody(body.body, context);
  if (returns !== "void" && completes(body)) {
    fail(body.end, `${method} must return ${article(returns)}, but it can reach its end without a return`);
  }
  checkAssignment(body);
  const heading = `${method.isStatic ? "static " : ""}${method.key}(${names.join(", ")})`;
  return `${program.compilation.origins.mark(at)}${heading} {${code} }`;
}

function checkBody(method: Method): void {
  const { at, body, modifiers } = method.declaration;
  if (method.isNative) return;
  if (modifiers.has("native")) refuse(at, "a native method");
  if (body && method.isAbstract) fail(at, `${method} is abstract, so it cannot have a body`);
  if (!body && !method.isAbstract) fail(at, `${method} needs a body; remove the ; after its )`);
}

function constructorBody(statements: Statement[], context: Context): string {
  const [first] = statements;
  const call = first?.kind === "construct" ? first : undefined;
  const prologue = translatePrologue(call, context);
  return `${prologue}${translateStatements(statements.slice(call ? 1 : 0), context)} return this;`;
}

function methodBody(statements: Statement[], context: Context): string {
  const { isStatic, owner } = context.method!;
  const start = isStatic ? initialization(owner, context) : "";
  return (start && ` ${start};`) + translateStatements(statements, context);
}

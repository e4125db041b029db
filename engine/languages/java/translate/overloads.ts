// Choosing among methods of one name, and passing the arguments: the Java Language Specification, 15.12.2.
import { fail, type Place, refuse } from "../errors.ts";
import { methodsOf } from "../model/inheritance.ts";
import type { ArrayType, ClassType, Method, Type, TypeVariable } from "../model/model.ts";
import { bindingsIn, classOf, erased, isSubtype, show, substitute } from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { arrayCode } from "./arrays.ts";
import { type Context, translate } from "./context.ts";
import { coerce, isConvertible } from "./conversions.ts";
import { mayImplement } from "./functional.ts";
import { Inference } from "./inference.ts";
import type { Value } from "./value.ts";
import { checkAccess, isAccessible } from "./variables.ts";

/** A method as one call sees it. */
export interface Candidate {
  method: Method;
  parameters: Type[];
  returns: Type;
  /** Those that the call must infer. */
  variables: TypeVariable[];
}

/** A call, or a `new`, as it is written. */
export interface Call {
  args: Expression[];
  at: Place;
}

/** The method that a call means, with the code of its arguments and the type of its result. */
export interface Invocation {
  method: Method;
  args: string[];
  type: Type;
}

/** An argument. One whose meaning depends on its parameter has no value until that is chosen. */
interface Argument {
  expression: Expression;
  value?: Value;
}

/** Java looks for a match without boxing, then with it, and then with variable arguments. */
const PHASES = ["strict", "boxing", "spread"] as const;
type Phase = typeof PHASES[number];

const MOST_FORMS_LISTED = 4;

/** The methods or, for `new`, the constructors of a type, with its type arguments filled in. */
export function candidatesOf(type: ClassType, name: string): Candidate[] {
  return methodsOf(type.class, name).map(({ method }) => {
    const bindings = bindingsIn(type, method.owner);
    return {
      method,
      parameters: method.parameters.map((parameter) => substitute(parameter, bindings)),
      returns: substitute(method.returns, bindings),
      variables: method.typeParameters,
    };
  });
}

export function invoke(candidates: Candidate[], call: Call, context: Context, target?: Type): Invocation {
  const args = call.args.map((expression): Argument => ({
    expression,
    value: needsTarget(expression) ? undefined : translate(expression, context),
  }));
  const accessible = candidates.filter(({ method }) => isAccessible(method, context));
  // A private method that fits gets a message of its own.
  for (const group of [accessible, candidates]) {
    for (const phase of PHASES) {
      const fitting = group.filter((candidate) => accepts(candidate, args, phase));
      if (!fitting.length) continue;
      const chosen = mostSpecific(fitting, call, phase);
      checkAccess(chosen.method, call.at, context);
      context.compilation.called.add(chosen.method);
      return pass(chosen, args, phase, context, target);
    }
  }
  failToMatch(candidates, args, call.at);
}

function needsTarget(expression: Expression): boolean {
  if (expression.kind === "lambda" || expression.kind === "reference") return true;
  return expression.kind === "call" && expression.name.startsWith("comparing") && expression.args.some(needsTarget);
}

function parameterAt({ parameters }: Candidate, index: number, phase: Phase): Type {
  const last = parameters.length - 1;
  return phase === "spread" && index >= last ? (parameters[last] as ArrayType).element : parameters[index];
}

function takesSoMany({ method, parameters }: Candidate, count: number, phase: Phase): boolean {
  if (phase !== "spread") return count === parameters.length;
  return method.declaration.isVariadic && count >= parameters.length - 1;
}

function accepts(candidate: Candidate, args: Argument[], phase: Phase): boolean {
  const fits = phase === "strict" ? isSubtype : isConvertible;
  return takesSoMany(candidate, args.length, phase) && args.every(({ expression, value }, index) => {
    const parameter = parameterAt(candidate, index, phase);
    if (value) return fits(value.type, parameter);
    return expression.kind === "call" ? classOf(parameter)?.name === "Comparator" : mayImplement(expression, parameter);
  });
}

function mostSpecific(fitting: Candidate[], { args, at }: Call, phase: Phase): Candidate {
  const positions = Array.from({ length: phase === "spread" ? args.length + 1 : args.length }, (_, index) => index);
  const isAsSpecific = (a: Candidate, b: Candidate): boolean =>
    positions.every((index) => isSubtype(erased(parameterAt(a, index, phase)), erased(parameterAt(b, index, phase))));
  return fitting.find((a) => fitting.every((b) => isAsSpecific(a, b))) ??
    fail(at, `this call could mean ${fitting.map(({ method }) => method).join(" or ")}`);
}

function pass(candidate: Candidate, args: Argument[], phase: Phase, context: Context, target?: Type): Invocation {
  const { method, parameters, returns } = candidate;
  const inference = new Inference(candidate.variables);
  const declared = args.map((_, index) => parameterAt(candidate, index, phase));
  for (const [index, { value }] of args.entries()) {
    if (value) inference.learn(declared[index], value.type);
  }
  if (target) inference.expect(returns, target);
  for (const [index, arg] of args.entries()) {
    if (arg.value) continue;
    arg.value = translate(arg.expression, context, substitute(declared[index], inference.bindings));
    inference.learn(declared[index], arg.value.type);
  }
  const code = args.map(({ value, expression }, index) => coerce(value!, declared[index], expression.at).js);
  const { bindings } = inference;
  if (phase === "spread") {
    const rest = code.splice(parameters.length - 1);
    code.push(arrayCode(substitute(parameters.at(-1)!, bindings), rest));
  }
  return { method, args: code, type: substitute(returns, bindings) };
}

function failToMatch(candidates: Candidate[], args: Argument[], at: Place): never {
  const given = args.map(({ value }) => value ? show(value.type) : "a lambda").join(", ");
  const { name, owner, isConstructor } = candidates[0].method;
  const called = isConstructor ? owner.name : name;
  const forms = candidates.map(({ parameters }) => `(${parameters.map(show).join(", ")})`);
  if (forms.length > MOST_FORMS_LISTED) refuse(at, `${called}(${given})`);
  fail(at, `${called} takes ${forms.join(" or ")}${owner.isLibrary ? " here" : ""}, not (${given})`);
}

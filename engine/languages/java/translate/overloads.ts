// Choosing among methods of one name, and passing the arguments: the Java Language Specification, 15.12.2.
import { fail, type Place, refuse } from "../errors.ts";
import type { Method } from "../model/members.ts";
import {
  type ArrayType,
  classOf,
  erased,
  isSubtype,
  show,
  substitute,
  type Type,
  type TypeVariable,
} from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { arrayCode } from "./arrays.ts";
import type { Context, Value } from "./context.ts";
import { coerce, isConvertible } from "./conversions.ts";
import { translate } from "./expressions.ts";
import { Inference } from "./inference.ts";
import { mayImplement } from "./lambdas.ts";
import { checkAccess } from "./variables.ts";

/** A method as one call sees it. */
export interface Candidate {
  method: Method;
  parameters: Type[];
  returns: Type;
  /** Those that the call must infer. */
  variables: TypeVariable[];
}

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

export function invoke(
  candidates: Candidate[],
  expressions: Expression[],
  at: Place,
  context: Context,
  target?: Type,
): Invocation {
  const args = expressions.map((expression): Argument => ({
    expression,
    value: needsTarget(expression) ? undefined : translate(expression, context),
  }));
  const visible = candidates.filter(({ method }) => !method.isPrivate || method.owner.top === context.scope.owner.top);
  for (const group of [visible, candidates]) {
    for (const phase of PHASES) {
      const fitting = group.filter((candidate) => accepts(candidate, args, phase));
      if (!fitting.length) continue;
      const chosen = mostSpecific(fitting, args.length, phase, at);
      checkAccess(chosen.method, at, context);
      context.unit.called.add(chosen.method);
      return pass(chosen, args, phase, context, target);
    }
  }
  failToMatch(candidates, args, at);
}

function needsTarget(expression: Expression): boolean {
  if (expression.kind === "lambda" || expression.kind === "reference") return true;
  return expression.kind === "call" && /^comparing/.test(expression.name) && expression.args.some(needsTarget);
}

function parameterAt({ parameters }: Candidate, index: number, phase: Phase): Type {
  const last = parameters.length - 1;
  return phase === "spread" && index >= last ? (parameters[last] as ArrayType).element : parameters[index];
}

function accepts(candidate: Candidate, args: Argument[], phase: Phase): boolean {
  const { length } = candidate.parameters;
  if (
    phase === "spread" ? !candidate.method.declaration.variadic || args.length < length - 1 : args.length !== length
  ) {
    return false;
  }
  return args.every(({ expression, value }, index) => {
    const parameter = parameterAt(candidate, index, phase);
    if (value) return (phase === "strict" ? isSubtype : isConvertible)(value.type, parameter);
    return expression.kind === "call" ? classOf(parameter)?.name === "Comparator" : mayImplement(expression, parameter);
  });
}

function mostSpecific(fitting: Candidate[], count: number, phase: Phase, at: Place): Candidate {
  const positions = Array.from({ length: phase === "spread" ? count + 1 : count }, (_, index) => index);
  const beats = (a: Candidate, b: Candidate): boolean =>
    positions.every((index) => isSubtype(erased(parameterAt(a, index, phase)), erased(parameterAt(b, index, phase))));
  return fitting.find((a) => fitting.every((b) => beats(a, b))) ??
    fail(at, `this call could mean ${fitting.map(({ method }) => method).join(" or ")}`);
}

function pass(candidate: Candidate, args: Argument[], phase: Phase, context: Context, target?: Type): Invocation {
  const { method, parameters, returns } = candidate, inference = new Inference(candidate.variables);
  const declared = args.map((_, index) => parameterAt(candidate, index, phase));
  args.forEach(({ value }, index) => value && inference.learn(declared[index], value.type));
  if (target) inference.expect(returns, target);
  args.forEach((arg, index) => {
    if (arg.value) return;
    arg.value = translate(arg.expression, context, substitute(declared[index], inference.bindings));
    inference.learn(declared[index], arg.value.type);
  });
  const code = args.map(({ value, expression }, index) => coerce(value!, declared[index], expression.at).js);
  const { bindings } = inference, last = parameters.length - 1;
  if (phase === "spread") code.push(arrayCode(substitute(parameters[last], bindings), code.splice(last)));
  return { method, args: code, type: substitute(returns, bindings) };
}

function failToMatch(candidates: Candidate[], args: Argument[], at: Place): never {
  const given = args.map(({ value }) => value ? show(value.type) : "a lambda").join(", ");
  const { method: { name, owner } } = candidates[0], called = name === "new" ? owner.name : name;
  const forms = candidates.map(({ parameters }) => `(${parameters.map(show).join(", ")})`);
  if (forms.length > 4) refuse(at, `${called}(${given})`);
  fail(at, `${called} takes ${forms.join(" or ")}${owner.isLibrary ? " here" : ""}, not (${given})`);
}

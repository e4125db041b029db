// Whatever leaves the sandbox may have been forged by the code in it. These copy it, with the right types and sizes.
import type { CheckResult, Culprit, Problem } from "../../engine/languages/program.ts";
import type { Failure } from "./protocol.ts";

const MAX_TEXT = 2000, MAX_CHECKS = 1000;

export function toText(value: unknown): string {
  return typeof value === "string" ? value.slice(0, MAX_TEXT) : "";
}

export function toCount(value: unknown): number | undefined {
  return Number.isSafeInteger(value) && value as number >= 0 ? value as number : undefined;
}

export function toCulprit(data: unknown): Culprit {
  const { species, method, step } = Object(data);
  return { species: toText(species), method: toText(method), step: toCount(step) };
}

function toProblem(data: unknown): Problem {
  const { message, file, line, column } = Object(data);
  const place = { file: toText(file), line: toCount(line), column: toCount(column) };
  return { severity: "error", message: toText(message), ...place, ...toCulprit(data) };
}

export function toFailure(data: unknown): Failure {
  const { message, problem, option, example } = Object(data);
  return {
    message: toText(message),
    problem: problem ? toProblem(problem) : undefined,
    option: toText(option) || undefined,
    example: toText(example) || undefined,
  };
}

export function toCheckResult(data: unknown): CheckResult {
  const { species, name, passed, message, problem } = Object(data);
  const texts = { species: toText(species), name: toText(name), message: toText(message) };
  return { ...texts, passed: passed === true, problem: problem ? toProblem(problem) : undefined };
}

export function toCheckList(data: unknown): CheckResult[] {
  return Array.isArray(data) ? Array.from(data.slice(0, MAX_CHECKS), toCheckResult) : [];
}

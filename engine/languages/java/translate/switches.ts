import { fail, suggest } from "../errors.ts";
import { findOpenEnd, hasDefault } from "../flow/completion.ts";
import type { JavaClass, Type } from "../model/model.ts";
import { article, classOf, isString, promoted, unboxed } from "../model/types.ts";
import { isEnumConstant } from "../syntax/implicit.ts";
import type { Case, Expression, Member, Statement, Switch } from "../syntax/tree.ts";
import { asJumpTarget, translateStatements } from "./blocks.ts";
import { quote } from "./constants.ts";
import { type Context, nested, translate, translateAs, withTemporaries } from "./context.ts";
import { convert, nonNull } from "./conversions.ts";
import { UNKNOWN } from "./inference.ts";
import { commonType, Results } from "./results.ts";
import type { Value } from "./value.ts";

const DEFAULT = "default:";

export function translateSwitch(statement: Statement<"cases">, context: Context): string {
  return asJumpTarget(statement, context, (inner) => translateCases(statement, inner, false));
}

/** A `switch` that has a value is a function, so that `yield` is a `return`. */
export function translateSwitchValue(expression: Expression<"switch">, outer: Context, target?: Type): Value {
  const yields = new Results(target === UNKNOWN ? undefined : target);
  const context = { ...outer, targets: [], returns: undefined, yields };
  const js = withTemporaries(context, (inner) => translateCases(expression, inner, true));
  const open = findOpenEnd(expression);
  if (open) fail(open.at, "this case must give the switch a value");
  const value = yields.settle(`(() => { ${js} })()`, commonType);
  return value.type === "void" ? fail(expression.at, "this switch never gives a value") : value;
}

function translateCases(written: Switch, outer: Context, mustCoverAll: boolean): string {
  const { subject, cases } = written;
  const context = nested(outer);
  const value = translate(subject, context);
  const selector = selectorOf(value) ??
    fail(subject.at, `a switch needs an int, a char, a String or an enum, not ${article(value.type)}`);
  const seen = new Set<string>();
  const parts = cases.map((each) => ({
    labels: translateLabels(each, value.type, seen, context),
    body: translateStatements(each.body, context, true) + (each.hasArrow ? " break;" : ""),
  }));
  if (mustCoverAll && !hasDefault(written)) {
    const family = enumOf(value.type);
    if (!family || !coversAll(family, seen)) fail(subject.at, "this switch does not cover every value; add a default");
    // An enum that grows may have constants that the author never knew of. They count as its first.
    const catchAll = parts.find(({ labels }) => labels.includes(caseOf(constantsOf(family)[0]))) ?? parts[0];
    catchAll.labels.push(DEFAULT);
  }
  return `switch (${selector}) {${parts.map(({ labels, body }) => ` ${labels.join(" ")}${body}`).join("")} }`;
}

/** The code of what JavaScript's `switch` compares. */
function selectorOf(value: Value): string | undefined {
  if (enumOf(value.type)) return `${value.js}.label`;
  if (isString(value.type)) return nonNull(value.js);
  return promoted(value.type) === "int" ? convert(value, "int").js : undefined;
}

function translateLabels({ labels, at }: Case, type: Type, seen: Set<string>, context: Context): string[] {
  const family = enumOf(type);
  const tests = labels.map((label) => family ? enumLabel(label, family) : constantLabel(label, type, context));
  if (!tests.length) tests.push(DEFAULT);
  for (const test of tests) {
    if (seen.has(test)) fail(at, "this case appears twice in the switch");
    seen.add(test);
  }
  return tests;
}

function enumLabel(label: Expression, family: JavaClass): string {
  if (label.kind !== "name" && label.kind !== "field") fail(label.at, `a constant of ${family.name} is expected here`);
  const names = constantsOf(family).map(({ name }) => name);
  if (names.includes(label.name) || grows(family)) return caseOf(label);
  fail(label.at, `${family.name} has no constant ${label.name}${suggest(label.name, names)}`);
}

function constantLabel(label: Expression, type: Type, context: Context): string {
  const { constant, js } = translateAs(label, unboxed(type) ?? type, context);
  if (constant === undefined) fail(label.at, "a case must be a constant, such as a number or a final field");
  return `case ${js}:`;
}

function coversAll(family: JavaClass, labels: Set<string>): boolean {
  return labels.size > 0 &&
    constantsOf(family).every((constant) => constant.marks.has("grown") || labels.has(caseOf(constant)));
}

function caseOf({ name }: { name: string }): string {
  return `case ${quote(name)}:`;
}

function enumOf(type: Type): JavaClass | undefined {
  const owner = classOf(type);
  return owner?.isEnum ? owner : undefined;
}

function constantsOf({ declaration }: JavaClass): Member[] {
  return declaration.members.filter(isEnumConstant);
}

function grows({ declaration }: JavaClass): boolean {
  return declaration.annotations.has("Growing");
}

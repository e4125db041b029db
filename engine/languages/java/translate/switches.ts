import { fail, suggest } from "../errors.ts";
import { allComplete } from "../flow/completion.ts";
import type { JavaClass } from "../model/classes.ts";
import { classOf, isString, promoted, type Type, unboxed } from "../model/types.ts";
import type { Expression, Statement, Switch } from "../syntax/tree.ts";
import { nonNull } from "./calls.ts";
import { quote } from "./constants.ts";
import { type Context, nested, type Value, withTemporaries } from "./context.ts";
import { article, convert } from "./conversions.ts";
import { translate, translateAs } from "./expressions.ts";
import { UNKNOWN } from "./inference.ts";
import { asTarget } from "./loops.ts";
import { Results } from "./results.ts";
import { translateStatements } from "./statements.ts";

export function translateSwitch(statement: Statement<"cases">, context: Context): string {
  return asTarget(statement, context, (inner) => translateCases(statement, inner, false));
}

export function translateSwitchValue(expression: Expression<"switch">, outer: Context, target?: Type): Value {
  const yields = new Results(target === UNKNOWN ? undefined : target), { cases, at } = expression;
  const context = { ...outer, targets: [], returns: undefined, yields };
  const js = withTemporaries(context, (inner) => translateCases(expression, inner, true));
  const open = cases.find(({ arrow, body }, index) => (arrow || index === cases.length - 1) && allComplete(body));
  if (open) fail(open.at, "this case must give the switch a value");
  const value = yields.settle(`(() => { ${js} })()`);
  return value.type === "void" ? fail(at, "this switch never gives a value") : value;
}

function translateCases({ subject, cases }: Switch, outer: Context, mustCoverAll: boolean): string {
  const context = nested(outer), value = translate(subject, context), { type } = value;
  const family = classOf(type)?.isEnum ? classOf(type) : undefined;
  if (!family && !isString(type) && promoted(type) !== "int") {
    fail(subject.at, `a switch needs an int, a char, a String or an enum, not ${article(type)}`);
  }
  const seen = new Set<string>();
  const code = cases.map(({ labels, body, arrow, at }) => {
    const tests = labels.map((label) =>
      `case ${family ? enumLabel(label, family) : constantLabel(label, type, context)}:`
    );
    for (const test of labels.length ? tests : ["default:"]) {
      if (seen.has(test)) fail(at, "this case appears twice in the switch");
      seen.add(test);
    }
    return ` ${tests.join(" ") || "default:"}${translateStatements(body, context, true)}${arrow ? " break;" : ""}`;
  });
  const isCovered = seen.has("default:") ||
    family && constantsOf(family).every((name) => seen.has(`case ${quote(name)}:`));
  if (mustCoverAll && !isCovered) fail(subject.at, "this switch does not cover every value; add a default");
  const js = family ? `${value.js}.label` : isString(type) ? nonNull(value.js) : convert(value, "int").js;
  return `switch (${js}) {${code.join("")} }${mustCoverAll ? " $.failSwitch();" : ""}`;
}

function constantsOf(family: JavaClass): string[] {
  return family.declaration.members.filter(({ modifiers }) => modifiers.has("enum")).map(({ name }) => name);
}

function enumLabel(label: Expression, family: JavaClass): string {
  if (label.kind !== "name" && label.kind !== "field") fail(label.at, `a constant of ${family.name} is expected here`);
  const { name } = label, names = constantsOf(family);
  if (names.includes(name) || family.declaration.modifiers.has("growing")) return quote(name);
  fail(label.at, `${family.name} has no constant ${name}${suggest(name, names)}`);
}

function constantLabel(label: Expression, type: Type, context: Context): string {
  const { constant, js } = translateAs(label, unboxed(type) ?? type, context);
  return constant === undefined ? fail(label.at, "a case must be a constant, such as a number or a final field") : js;
}

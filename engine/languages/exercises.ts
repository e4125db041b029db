// A skeleton for each stock species that has checks, made from the species and the names of its checks.
import { courses } from "../worlds/courses.ts";
import { describeWorld, worldName } from "./names.ts";
import type { SourceFile } from "./program.ts";
import { capitalized } from "./spelling.ts";

/** The stock species of a world that have checks, and so an exercise. */
export function exerciseNames(rules: string): string[] {
  return [...new Set(courses[rules].checks.list.map(({ species }) => species))];
}

/** A class that runs but does not yet keep the species' rules, which its comment lists. Undefined if it has no checks. */
export function exercise(rules: string, species: string): SourceFile | undefined {
  const own = courses[rules].checks.list.filter((rule) => rule.species === species);
  if (!own.length) return;
  const methods = Object.fromEntries(Object.entries(courses[rules].blanks).map(([key, blank]) => [`${key}()`, blank]));
  const Stock = describeWorld(rules).species[species];
  const name = capitalized(species), parameter = Stock.parameters && "argument", base = baseOf(rules, species);
  const wanted = {
    ...methods,
    "getColor()": '"purple"',
    ...own.some(({ name }) => /^looks/.test(name)) && { "toString()": '"?"' },
  };
  const members = Object.entries(wanted)
    .filter(([signature]) => !base.includes(".") || Object.hasOwn(Stock.prototype, signature.split("(")[0]))
    .map(([signature, answer]) => `  ${signature} {\n    return ${answer};\n  }\n`);
  if (parameter) {
    members.unshift(
      `  static parameters = ${JSON.stringify(Stock.parameters)};\n`,
      `  constructor(${parameter}) {\n    super();\n    this.${parameter} = ${parameter};\n  }\n`,
    );
  }
  const comment = own.map(({ name }) => `// - ${name}\n`).join("");
  return {
    name: `${name}.js`,
    text: `// The ${species}:\n${comment}\nclass ${name} extends ${base} {\n${members.join("\n")}}\n`,
  };
}

function baseOf(rules: string, name: string): string {
  const { bases, species } = describeWorld(rules), Stock = species[name], Parent = Object.getPrototypeOf(Stock);
  return Object.keys(bases).find((base) => bases[base] === Stock || bases[base] === Parent) ??
    `${worldName(rules)}.species.${Object.keys(species).find((other) => species[other] === Parent)}`;
}

// Classes that run, but do nothing of their own yet.
import type { AnyNode, Class } from "acorn";
import type { Setting, Skeleton } from "../language.ts";
import type { SourceFile } from "../program/mod.ts";
import { classesOf, type TopClass } from "./classes.ts";
import { readFiles } from "./file.ts";
import { isFunction, nameOf } from "./tree.ts";

const BLANK_LOOKS = { getColor: '"purple"', toString: '"?"' };

const WANDERING = `  // Steps onto a free cell beside it. What else could it do in its turn?
  act() {
    const cell = this.freeCell();
    if (cell) this.moveTo(cell);
  }
`;

export function starter(name: string, setting: Setting): string {
  const { bases: [base], required } = setting.target.profile;
  const methods = base === "Actor" ? [WANDERING] : required.map((method) => blankMethod(method, [], setting));
  const looks = Object.keys(BLANK_LOOKS).map((method) => blankMethod(method, [], setting));
  return classText(name, base, [...methods, ...looks]);
}

export function skeleton(solution: SourceFile, setting: Setting): Skeleton {
  const [file] = readFiles([solution]);
  const critters = classesOf(file).filter(({ node }) => node.superClass);
  return { imports: "", classes: critters.map((critter) => blankClass(critter, setting)).join("\n") };
}

function blankClass({ name, file, node }: TopClass, setting: Setting): string {
  const textOf = ({ start, end }: AnyNode): string => file.code.slice(start, end).trim();
  const members = node.body.body.flatMap((member) => blankMember(member, setting, textOf) ?? []);
  return classText(name, textOf(node.superClass!), members);
}

function blankMember(
  member: Class["body"]["body"][number],
  setting: Setting,
  textOf: (node: AnyNode) => string,
): string | undefined {
  if (member.type === "StaticBlock") return undefined;
  const name = nameOf(member.key);
  if (member.static) return name === "parameters" ? `  static parameters = ${textOf(member.value!)};\n` : undefined;
  if (!isFunction(member.value)) return undefined;
  const parameters = (member.value as { params: AnyNode[] }).params.map(parameterName);
  if (name === "constructor") return parameters.length ? blankConstructor(parameters) : undefined;
  return setting.target.methods.includes(name) ? blankMethod(name, parameters, setting) : undefined;
}

function parameterName(parameter: AnyNode, index: number): string {
  const name = nameOf(parameter.type === "AssignmentPattern" ? parameter.left : parameter);
  return name.replace(/^_/, "") || `argument${index + 1}`;
}

function blankConstructor(parameters: string[]): string {
  const kept = parameters.map((name) => `    this.${name} = ${name};\n`);
  return `  constructor(${parameters.join(", ")}) {\n    super();\n${kept.join("")}  }\n`;
}

function blankMethod(name: string, parameters: string[], { course }: Setting): string {
  const answer = new Map(Object.entries({ ...BLANK_LOOKS, ...course?.blanks })).get(name);
  return `  ${name}(${parameters.join(", ")}) {\n${answer ? `    return ${answer};\n` : ""}  }\n`;
}

function classText(name: string, base: string, members: string[]): string {
  return `class ${name} extends ${base} {\n${members.join("\n")}}\n`;
}

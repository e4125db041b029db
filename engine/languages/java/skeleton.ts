// Classes that run, but do nothing of their own yet.
import type { Setting, Skeleton } from "../language.ts";
import type { SourceFile } from "../program/mod.ts";
import { isInternal, NOWHERE } from "./errors.ts";
import { declarationsOf, lineageOf, providedSoFar, speciesBasesOf } from "./project/provided.ts";
import { heading, isEnumConstant, method, typeName, typeText } from "./syntax/implicit.ts";
import { parseOrSkip } from "./syntax/parse.ts";
import { tidy } from "./syntax/prepare.ts";
import type { ClassDeclaration, Member, MethodDeclaration, Statement, TypeName } from "./syntax/tree.ts";

const IMPORTS = "import java.awt.Color;\n";
const BLANK_COLOR = "Color.PINK";
const BLANKS: Record<string, string> = {
  boolean: "false",
  int: "0",
  long: "0",
  double: "0",
  char: "'?'",
  String: '"?"',
  Color: BLANK_COLOR,
};

const WANDERING = [
  "    // Steps onto a free cell beside it. What else could it do in its turn?\n" +
  blockText("public void act()", ["Cell cell = freeCell();", "if (cell != null) {", "    moveTo(cell);", "}"]),
];

export function starter(name: string, setting: Setting): string {
  const provided = providedSoFar(setting);
  const [base] = speciesBasesOf(provided);
  const lineage = lineageOf(base, declarationsOf(provided));
  const inherited = lineage.flatMap(({ members }) => members.filter(isMethod));
  const isDescribed = !lineage[0]?.annotations.has("Undescribed");
  const required = isDescribed
    ? inherited.filter(({ modifiers }) => modifiers.has("abstract"))
    : setting.target.profile.required.map((each) => method(heading(NOWHERE, each), typeName(NOWHERE, "int")));
  const looks = ["getColor", "toString"]
    .flatMap((look) => inherited.find((each) => each.name === look) ?? [])
    .filter((look) => !look.modifiers.has("final") && !required.includes(look));
  const blank = (each: MethodDeclaration): string => blankMethod(each, setting);
  const methods = [...base === "Actor" ? WANDERING : required.map(blank), ...looks.map(blank)];
  return `${IMPORTS}\n${classText(name, base, [...startingConstructor(name, inherited), ...methods])}`;
}

/** Needed if the base class's own takes something, such as a name. */
function startingConstructor(name: string, inherited: MethodDeclaration[]): string[] {
  const parameters = inherited.find((each) => each.name === "new")?.parameters ?? [];
  const args = parameters.map(({ type }) => typeText(type!) === "String" ? `"${name[0]}"` : blankOf(type!));
  return args.length ? [blockText(`public ${name}()`, [`super(${args.join(", ")});`])] : [];
}

export function skeleton(solution: SourceFile, setting: Setting): Skeleton {
  const text = tidy(solution.text);
  const lines = text.split("\n");
  const critters = parseOrSkip(solution.name, text)?.classes.filter(({ superclass }) => superclass) ?? [];
  const provided = [...declarationsOf(providedSoFar(setting)).values()].flatMap(({ members }) => members);
  const hooks = [...setting.target.methods, ...provided.filter(isMethod).map(({ name }) => name)];
  return {
    imports: IMPORTS,
    classes: critters.map((critter) => blankClass(critter, lines, hooks, setting)).join("\n"),
  };
}

function blankClass(critter: ClassDeclaration, lines: string[], hooks: string[], setting: Setting): string {
  const methods = critter.members.filter(isMethod);
  const constructor = methods.find(({ name, parameters }) => name === "new" && parameters.length) ??
    methods.find(({ name }) => name === "new");
  const overriding = methods.filter(({ name, modifiers }) =>
    name !== "new" && modifiers.has("public") && hooks.includes(name)
  );
  const members = overriding.map((each) => blankMethod(each, setting));
  if (constructor) members.unshift(...blankConstructor(critter.name, constructor, lines));
  return classText(critter.name, typeText(critter.superclass!), members, critter.modifiers.has("abstract"));
}

/** It keeps its arguments in fields, and of its statements only what the base class needs. */
function blankConstructor(name: string, { parameters, body }: MethodDeclaration, lines: string[]): string[] {
  const setUp = body!.body.flatMap((statement) => setUpText(statement, lines) ?? []);
  const passedOn = (parameter: string): boolean => setUp.some((text) => new RegExp(`\\b${parameter}\\b`).test(text));
  const kept = parameters.filter((parameter) => !passedOn(parameter.name));
  const statements = [...setUp, ...kept.map((each) => `this.${each.name} = ${each.name};`)];
  if (!statements.length) return [];
  const fields = kept.map((each) => `    private final ${typeText(each.type!)} ${each.name};\n`).join("");
  return [fields, blockText(`public ${name}(${parameterText(parameters)})`, statements)].filter(Boolean);
}

function setUpText(statement: Statement, lines: string[]): string | undefined {
  const { line, column } = statement.at;
  const called = statement.kind === "expression" && statement.expression.kind === "call" && statement.expression.name;
  if (called === "setColor") return `setColor(${BLANK_COLOR});`;
  const isKept = (statement.kind === "construct" && statement.target === "super") || called === "setSpecies";
  return isKept ? /^[^;]*;/.exec(lines.slice(line - 1).join(" ").slice(column - 1))?.[0] : undefined;
}

function blankMethod({ name, returns, parameters }: MethodDeclaration, setting: Setting): string {
  const signature = `public ${typeText(returns)} ${name}(${parameterText(parameters)})`;
  if (returns.name === "void") return blockText(signature, []);
  const blanks = new Map(Object.entries(setting.course?.blanks ?? {}));
  return blockText(signature, [`return ${blanks.get(name) ?? firstConstant(returns, setting) ?? blankOf(returns)};`]);
}

function firstConstant(type: TypeName, setting: Setting): string | undefined {
  const classes = [...declarationsOf(providedSoFar(setting)).values()].flatMap((each) => [each, ...each.members]);
  const family = classes.findLast((each): each is ClassDeclaration =>
    each.kind === "class" && each.name === typeText(type)
  );
  const constant = family?.members.find(isEnumConstant);
  return constant && `${typeText(type)}.${constant.name}`;
}

function blankOf(type: TypeName): string {
  return Object.hasOwn(BLANKS, typeText(type)) ? BLANKS[typeText(type)] : "null";
}

function isMethod(member: Member): member is MethodDeclaration {
  return member.kind === "method" && !isInternal(member.name);
}

function parameterText(parameters: MethodDeclaration["parameters"]): string {
  return parameters.map(({ type, name }) => `${typeText(type!)} ${name}`).join(", ");
}

function blockText(signature: string, statements: string[]): string {
  return `    ${signature} {\n${statements.map((statement) => `        ${statement}\n`).join("")}    }\n`;
}

function classText(name: string, base: string, members: string[], isAbstract = false): string {
  return `public ${isAbstract ? "abstract " : ""}class ${name} extends ${base} {\n${members.join("\n")}}\n`;
}

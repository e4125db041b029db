// Wrong versions of a solution, each with one slip of the kind that students make.
import type { Language } from "../language.ts";
import type { ClassOutline, SourceFile, Target } from "../program/mod.ts";
import { applyEdits, type Edit, type Token, withoutComments } from "./tokens.ts";

/** A file with one change. It may not compile, and it may behave as the original does. */
export interface Mutation {
  kind: "constant" | "direction" | "text" | "condition" | "statement" | "static" | "hook";
  line: number;
  /** Such as "3 changed to 4". */
  description: string;
  file: SourceFile;
}

const OPPOSITES = new Map(
  [["NORTH", "SOUTH"], ["EAST", "WEST"], ["LEFT", "RIGHT"]].flatMap(([a, b]) => [[a, b], [b, a]] as const),
);

const FLIPPED = new Map(Object.entries({
  "==": ["!="],
  "!=": ["=="],
  "===": ["!=="],
  "!==": ["==="],
  "<": [">=", "<="],
  "<=": [">", "<"],
  ">": ["<=", ">="],
  ">=": ["<", ">"],
  "&&": ["||"],
  "||": ["&&"],
  "!": [""],
  "true": ["false"],
  "false": ["true"],
}));

const BEFORE_STATEMENT = [";", "{", "}", ")", "else"];
const AFTER_SUBJECT = /^([.([]|\+\+|--|[-+*/%]?=)$/;
const NOT_AN_ACTION = ["if", "for", "while", "switch", "catch", "return", "yield", "throw", "super"];
const OTHER_COLORS = ["BLUE", "RED"];
const CHANCE_STEP = 0.1;

export function mutate(file: SourceFile, language: Language, target: Target): Mutation[] {
  const code = withoutImports(withoutComments(language.tokenize(file)));
  const withText = (text: string): SourceFile => ({ name: file.name, text });
  const mutations = code.flatMap((token, index) =>
    replacementsFor(code, index, target).map(({ kind, text }): Mutation => ({
      kind,
      line: token.line,
      description: text ? `${token.text} changed to ${text}` : `${token.text} left out`,
      file: withText(applyEdits(file.text, [{ start: token.start, end: token.end, text }])),
    }))
  );
  for (const statement of actionsIn(code)) {
    const edit = { start: statement[0].start, end: statement.at(-1)!.end, text: "" };
    const description = `${file.text.slice(edit.start, edit.end)} left out`;
    const changed = withText(applyEdits(file.text, [edit]));
    mutations.push({ kind: "statement", line: statement[0].line, description, file: changed });
  }
  for (const owner of language.outline(file)) {
    for (const field of owner.fields.filter(({ isStatic }) => !isStatic)) {
      const changed = withText(language.makeStatic(file, owner, field));
      mutations.push({ kind: "static", line: field.line, description: `${field.name} made static`, file: changed });
    }
    for (const method of owner.methods.filter(({ name }) => isHook(name, target))) {
      const changed = withText(applyEdits(file.text, dropping(method, code)));
      mutations.push({ kind: "hook", line: method.line, description: `${method.name}() left out`, file: changed });
    }
  }
  return mutations.filter((mutation) => mutation.file.text !== file.text).sort((a, b) => a.line - b.line);
}

function withoutImports(code: Token[]): Token[] {
  const lines = new Set(code.filter(({ text }) => text === "import").map(({ line }) => line));
  return code.filter(({ line }) => !lines.has(line));
}

/** The statements inside methods that assign or call, each without its semicolon. */
function actionsIn(code: Token[]): Token[][] {
  const actions: Token[][] = [];
  let depth = 0;
  for (const [index, token] of code.entries()) {
    if (token.text === "{") depth++;
    if (token.text === "}") depth--;
    const beginsStatement = depth > 1 && BEFORE_STATEMENT.includes(code[index - 1].text);
    const beginsAction = token.kind === "word" && !NOT_AN_ACTION.includes(token.text) &&
      AFTER_SUBJECT.test(code[index + 1]?.text);
    if (!beginsStatement || !beginsAction) continue;
    const end = code.findIndex(({ text }, at) => at > index && [";", "{", "}"].includes(text));
    if (code[end]?.text === ";") actions.push(code.slice(index, end));
  }
  return actions;
}

function replacementsFor(code: Token[], index: number, target: Target): { kind: Mutation["kind"]; text: string }[] {
  const token = code[index];
  const as = (kind: Mutation["kind"], texts: string[]) => texts.map((text) => ({ kind, text }));
  if (token.kind === "number") return as("constant", nearNumbers(token));
  if (token.kind === "text") return as("text", [otherText(token)]);
  if (isTypeBracket(code[index - 1], token)) return [];
  if (FLIPPED.has(token.text)) return as("condition", FLIPPED.get(token.text)!);
  if (OPPOSITES.has(token.text)) return as("direction", [OPPOSITES.get(token.text)!]);
  const family = code[index - 1]?.text === "." ? code[index - 2].text : "";
  return as("constant", otherMember(family, token.text, target));
}

/** As in `List<String>` and `<>`. */
function isTypeBracket(previous: Token | undefined, { text, start }: Token): boolean {
  return (text === "<" || text === ">") && previous?.end === start && /^([A-Z][a-z]|<$)/.test(previous.text);
}

function nearNumbers({ text, value }: Token): string[] {
  const number = value as number;
  const [suffix] = /^0x/i.test(text) ? [""] : /[a-z]?$/i.exec(text)!;
  const step = number > 0 && number < 1 ? CHANCE_STEP : 1;
  const spell = (near: number): string => {
    const digits = `${Number(near.toPrecision(15))}`;
    return (text.includes(".") && !digits.includes(".") ? `${digits}.0` : digits) + suffix;
  };
  return [number + step, number - step].filter((near) => near >= 0).map(spell);
}

function otherText({ text, value }: Token): string {
  const [quote] = text;
  if ((value as string).length > 1) return quote + (value === "blue" ? "red" : "blue") + quote;
  return quote + (value === "x" ? "y" : "x") + quote;
}

/** The next constant of the same family, or another of Java's colours. */
function otherMember(family: string, member: string, { constants }: Target): string[] {
  if (family === "Color") return OTHER_COLORS.filter((color) => color !== member.toUpperCase()).slice(0, 1);
  const members = Object.hasOwn(constants, family) ? constants[family] : [];
  const position = members.indexOf(member);
  return position < 0 ? [] : [members[(position + 1) % members.length]];
}

function isHook(name: string, { methods, supplied }: Target): boolean {
  return methods.includes(name) || supplied.some(({ text }) => text.includes(` ${name}(`));
}

/** Under another name, and without `@Override`, the world never calls it. */
function dropping({ name, line }: ClassOutline["methods"][number], code: Token[]): Edit[] {
  const index = code.findIndex((token) => token.line === line && token.text === name);
  if (index < 0) return [];
  const heading = code.slice(code.findLastIndex(({ text }, at) => at < index && /^[;{}]$/.test(text)) + 1, index);
  const marks = heading.filter(({ text }) => /^(@Override|override)$/.test(text));
  return [{ ...code[index], text: `withoutThe_${name}` }, ...marks.map((mark) => ({ ...mark, text: "" }))];
}

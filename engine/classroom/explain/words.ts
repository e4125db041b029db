// What V8, Firefox, Safari and the engine say, in a beginner's words.
import { Grid, random } from "../../core/mod.ts";
import { didYouMean, either, membersOf, type Program, stockTarget, type Target } from "../../languages/program/mod.ts";
import { Opponent, worlds } from "../../mod.ts";

type Rewording = [pattern: RegExp, words: (part: string, program: Program, target?: Target) => string];

const REWORDINGS: Rewording[] = [
  [/^(?:Maximum call stack size exceeded|too much recursion)/, () => "a method keeps calling itself, and never stops."],
  [/^(?:Invalid string length|allocation size overflow|out of memory)/i, () => "a text or a list has grown too long."],
  [/^(.+?) is not a function/, notAMethod],
  [
    /^(?:Cannot (?:read|set) properties of (?:undefined|null) \(\w+ '(.*)'\)|can't (?:access|assign to) property "?(.*?)"?(?:,| on) |.+ is (?:undefined|null)$)/,
    hasNoValue,
  ],
  [/^must call super constructor/i, () => "the constructor must call super() before it uses this, or ends."],
  [
    /^(?:Cannot access|can't access lexical declaration) '(.+)' before initialization/,
    (name) => `${name} is used before the line that defines it has run. Move that line further up.`,
  ],
  [
    /^(?:Assignment to constant variable|invalid assignment to const)/,
    () => "a const cannot be given a new value. Declare it with let, or write === to compare.",
  ],
  [
    /^(?:Cannot set property (\w+) of .* only a getter|setting getter-only property "(\w+)")/,
    (name) => `this.${name} can be read but not set. If it is meant as a field of your own, give it another name.`,
  ],
  [
    /^(?:Cannot assign to read only property '(.+?)'|Cannot add property (.+?),|"(.+)" is read-only|can't define property "(.+?)")/,
    (name) => `${name} cannot be set here: JavaScript's own objects and the engine's cannot be changed.`,
  ],
  [/^class constructors? .*(?:without|with) 'new'/i, () => "write new before a class's name to make one."],
];

/** Any other message is kept. */
export function reword(message: string, program: Program, target?: Target): string {
  // The compiler marks the names that two files share.
  const plain = message.replace(/\$\$n?\d+/g, "");
  for (const [pattern, words] of REWORDINGS) {
    const match = plain.match(pattern);
    if (match) return words(match.slice(1).find(Boolean) ?? "", program, target);
  }
  return plain.replace(/(?:\w+\.[A-Z]+ or )+\w+\.[A-Z]+/, (choices) => either(choices.split(" or ")));
}

/** If the engine has refused what a method returned: "returned nothing, but must return …". */
export function rewordResult(message: string, program: Program): string | undefined {
  const [, expected, got] = message.match(/^its result must be (.+?), not (.*)$/s) ?? [];
  if (!expected) return;
  const choices = expected.split(" or ");
  const wanted = expected.endsWith("text") ? `${expected}, in quotes` : either(choices);
  const returned = got === "undefined" ? "nothing" : got.replace(/^this o/, "an o").replace(/^this /, "a ");
  return `returned ${returned}, but must return ${wanted}.${hintForResult(got, choices, program)}`;
}

function hintForResult(got: string, choices: string[], { language }: Program): string {
  if (got === "undefined" && language === "script") {
    return " Check that every path through it ends in a return, and that what it returns has been given a value.";
  }
  if (got === "this function") return " Is a () missing after a method's name?";
  const word = got.replaceAll('"', "").toLowerCase();
  const meant = choices.find((choice) => choice.toLowerCase().split(".").at(-1) === word);
  return meant ? ` Write ${meant}, without quotes.` : "";
}

/** If the engine could not even make the call. */
export function rewordCall(message: string, method: string): string | undefined {
  if (message.includes(`needs a method ${method}()`)) {
    return `there is no such method. Write it as ${method}() { … }, and give no field its name.`;
  }
  if (!/ is not a function/.test(message)) return;
  return method === "constructor"
    ? 'static parameters must be a list, such as ["boolean"].'
    : `a field named ${method} hides the method. Give the field another name.`;
}

function hasNoValue(name: string, { nullMessage }: Program): string {
  if (nullMessage) return nullMessage;
  const access = /^\d/.test(name) ? `[${name}]` : `.${name}`;
  const what = name ? `what stands before ${access}` : "something here";
  return `${what} has no value. Check its spelling, and that it is set before this line.`;
}

function notAMethod(callee: string, program: Program, given?: Target): string {
  const target = given ?? (Object.hasOwn(worlds, program.rules) ? stockTarget(program.rules) : undefined);
  const name = callee.split(".").at(-1)!;
  const path = callee.replace(/^\(intermediate value\)(?=\.)/, "super");
  const inherited = target?.methods ?? [];
  const fields = inheritedFields(target);
  if (/\.random\.\w+$/.test(callee) || name === "random") {
    return `${path}() is not a method. this.random has ${membersOf(random).map((each) => `${each}()`).join(", ")}.`;
  }
  const [owner] = fields.find(([field, value]) => name in value && !callee.includes(field)) ?? [];
  if (owner) return `${path}() is not a method. Did you mean this.${owner}.${name}()?`;
  if (name === "length" || name === "size" || path === `this.${name}` && inherited.includes(name)) {
    return `${path} is a value here, not a method. Leave out the (), or rename a field that hides the method.`;
  }
  if (name === "equals") return `${path}() is not a method. In JavaScript, compare with ===.`;
  const written = program.outlines?.flatMap(({ methods }) => methods.map((method) => method.name)) ?? [];
  const nearby = /^(this|super)\.#?\w+$/.test(path) ? [...written, ...inherited] : [
    ...[...fields.map(([, value]) => value), random, Opponent.prototype].flatMap(membersOf),
    ...path.includes("grid.") ? membersOf(Grid.prototype) : [],
    ...written,
    ...[Array, String, Map, Set].flatMap(({ prototype }) => membersOf(prototype)),
  ];
  const hint = didYouMean(name, nearby, "", "()") || " Check its spelling, and that no field has its name.";
  return `${path}() is not a method.${hint}`;
}

/** The objects that the species of a stock world, or of a variation on one, inherit as fields: `info`, for one. */
function inheritedFields(target?: Target): [name: string, value: object][] {
  const bases = target?.course ? Object.values(worlds[target.course].description.bases) : [];
  return bases.flatMap((Base) => Object.entries(Reflect.construct(Base, [])));
}

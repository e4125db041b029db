// The part of Java's library that the runtime has. Its classes hold no user's state, so compilations share them.
import { JavaClass } from "../model/classes.ts";
import { Scope } from "../model/scope.ts";
import type { ClassType } from "../model/types.ts";
import { AWT } from "./awt.ts";
import { LANG } from "./lang.ts";
import { readSignatures } from "./signatures.ts";
import { UTIL } from "./util.ts";

interface Entry {
  /** With its package and, after a `$`, any class around it. */
  javaName: string;
  heading: string;
  members: string;
  class?: JavaClass;
}

const entries = new Map<string, Entry>();
for (const [prefix, classes] of Object.entries({ ...LANG, ...UTIL, ...AWT })) {
  for (const [heading, members] of Object.entries(classes)) {
    const [, name] = /(?:class|interface) (\w+)/.exec(heading)!;
    entries.set(name, { javaName: prefix + name, heading, members });
  }
}

/** Well-known classes that the library leaves out, so that they are not taken for slips of the pen. */
const LEFT_OUT = new RegExp(
  "^(Scanner|Thread|Runtime|Process\\w*|ClassLoader|File\\w*|Paths?|Print\\w*(Writer|Stream)|Buffered\\w+|Timer|Date|" +
    "Calendar|Local(Date|Time)\\w*|Big(Integer|Decimal)|(Int|Long|Double)?Stream|Collectors|Optional|Pattern|Matcher|" +
    "Hashtable|BitSet|EnumSet|ListIterator|Atomic\\w+|(Decimal|Number)Format|Graphics(2D)?|Font|Rectangle|Dimension|" +
    "Toolkit|J(Frame|Panel|OptionPane)|SecureRandom|UUID|Locale|String(Joiner|Tokenizer))$",
);

const scope = new Scope({
  file: { package: "", imports: [], classes: [] },
  findClass: libraryClass,
  classNames: () => [],
});

/** One of the library's classes, by its simple name. */
export function libraryClass(name: string): JavaClass {
  const entry = entries.get(name)!;
  return entry.class ??= new JavaClass(readSignatures(entry.heading, entry.members), scope, "library", entry.javaName);
}

export function libraryType(name: string): ClassType {
  return libraryClass(name).raw;
}

/** The full name of the top-level library class of this simple name, if there is one. */
export function libraryName(name: string): string | undefined {
  const javaName = entries.get(name)?.javaName;
  return javaName?.includes("$") ? undefined : javaName;
}

export function nestedLibraryClass(outer: JavaClass, name: string): JavaClass | undefined {
  return entries.get(name)?.javaName === `${outer.javaName}$${name}` ? libraryClass(name) : undefined;
}

export function libraryNames(): string[] {
  return [...entries.keys()];
}

export function isLeftOut(name: string): boolean {
  return LEFT_OUT.test(name);
}

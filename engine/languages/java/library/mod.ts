// The part of Java's library that the runtime has. Its classes hold no user's state, so compilations share them.
import { declareClass } from "../model/classes.ts";
import { type ClassType, type JavaClass, Scope } from "../model/model.ts";
import { AWT } from "./awt.ts";
import { LANG } from "./lang.ts";
import { readSignatures } from "./signatures.ts";
import { UTIL } from "./util.ts";

interface Entry {
  /** With its package and, after a `$`, any class around it. */
  javaName: string;
  heading: string;
  members: string;
}

const entries = new Map<string, Entry>();
for (const [prefix, headings] of Object.entries({ ...LANG, ...UTIL, ...AWT })) {
  for (const [heading, members] of Object.entries(headings)) {
    const [, name] = /(?:class|interface) (\w+)/.exec(heading)!;
    entries.set(name, { javaName: prefix + name, heading, members });
  }
}

const declared = new Map<string, JavaClass>();
const scope = new Scope({
  file: { package: "", imports: [], classes: [] },
  findClass: (name) => libraryClass(name.replace("java.lang.", "")),
  classNames: () => [],
});

/** One of the library's classes, by its simple name. */
export function libraryClass(name: string): JavaClass {
  if (!declared.has(name)) declared.set(name, declare(entries.get(name)!));
  return declared.get(name)!;
}

function declare({ javaName, heading, members }: Entry): JavaClass {
  const owner = declareClass(readSignatures(heading, members), scope, "library", javaName);
  for (const [name, entry] of entries) {
    if (entry.javaName === `${javaName}$${name}`) owner.classes.set(name, libraryClass(name));
  }
  return owner;
}

export function libraryType(name: string): ClassType {
  return libraryClass(name).raw;
}

/** The full name of the top-level library class of this simple name, if there is one. */
export function libraryName(name: string): string | undefined {
  const javaName = entries.get(name)?.javaName;
  return javaName?.includes("$") ? undefined : javaName;
}

export function libraryNames(): string[] {
  return [...entries.keys()];
}

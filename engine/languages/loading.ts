// Which language a file is in, and that language once it is loaded.
import { oneOf } from "../core/mod.ts";
import type { Language } from "./language.ts";
import { ENTRIES } from "./list.ts";
import type { CreateRuntime } from "./program/mod.ts";

/** A language as users know it. JavaScript and TypeScript are two dialects of one `Language`. */
export interface Dialect {
  /** As in the attribute `language`. */
  name: string;
  label: string;
  ending: string;
  /** Matches the names of its files. */
  pattern: RegExp;
  /** The name of its `Language`. */
  language: string;
}

/** Every language. A lazy one is loaded only by `loadLanguages`. */
export const LANGUAGES: readonly { name: string; isLazy: boolean }[] = ENTRIES.map(({ name, language }) => (
  { name, isLazy: !language }
));

/** Every dialect. The first is the default. */
export const DIALECTS: readonly Dialect[] = ENTRIES.flatMap(({ name, dialects }) =>
  dialects.map((dialect) => ({ ...dialect, language: name }))
);

const loaded = new Map(ENTRIES.map(({ name, language }) => [name, language]));

/** The dialect of a file, by its name; undefined if it is not code. */
export function dialectOf(fileName: string): Dialect | undefined {
  return DIALECTS.find(({ pattern }) => pattern.test(fileName));
}

/** @throws {OptionError} if there is no such dialect. */
export function dialectNamed(name: string): Dialect {
  return DIALECTS[oneOf("language", name, DIALECTS.map((dialect) => dialect.name))];
}

/**
 * Loads the languages of these files, or all. Everything else here expects that, and is synchronous.
 * `fetch` gets a language's module by its name, where `import` cannot. After a failure, the next call tries again.
 */
export async function loadLanguages(
  files?: readonly { name: string }[],
  fetch?: (name: string) => Promise<{ language: Language }>,
): Promise<void> {
  const needed = files && new Set(files.map(({ name }) => dialectOf(name)?.language));
  const missing = ENTRIES.filter(({ name }) => !loaded.get(name) && (needed?.has(name) ?? true));
  await Promise.all(missing.map(async ({ name, load }) => {
    const { language } = await (fetch ? fetch(name) : load!());
    loaded.set(name, language);
  }));
}

/** What makes the runtime for programs of a language, if they need one. */
export async function loadRuntime(name: string): Promise<CreateRuntime | undefined> {
  const module = await ENTRIES.find((entry) => entry.name === name)?.loadRuntime?.();
  return module?.createRuntime;
}

export function languageNamed(name: string): Language {
  const language = loaded.get(name);
  if (!language) throw new Error(`the language ${name} is not loaded: await loadLanguages() first`);
  return language;
}

/** The language of a file that is code. */
export function languageOfFile({ name }: { name: string }): Language {
  const dialect = dialectOf(name);
  if (!dialect) throw new Error(`${name} is not in any language`);
  return languageNamed(dialect.language);
}

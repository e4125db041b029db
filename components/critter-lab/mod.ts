/**
 * Defines `<critter-lab>`.
 * @module
 */
import { type LanguageFile, languageFiles } from "./running/languages.ts";

export * from "./register.ts";

/** For each language that is a file of its own, a function that imports it. The build puts it here. */
declare const LANGUAGE_IMPORTS: Record<string, () => Promise<LanguageFile>>;

languageFiles.fetch = (name) => LANGUAGE_IMPORTS[name]();

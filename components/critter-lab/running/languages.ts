// Loads the languages that are files of their own, as a lab comes to need them.
import { DIALECTS, type Language, loadLanguages } from "../../../engine/languages/mod.ts";
import { trusted } from "../../executor/mod.ts";

/** A language's file. `runtime` is the text of a script for the sandbox. */
export interface LanguageFile {
  language: Language;
  runtime?: string;
}

/** How to get a language's file. Each of the lab's entries has its way. */
export const languageFiles: { fetch?(name: string): Promise<LanguageFile> } = {};

const requests = new Map<string, Promise<LanguageFile>>();

/** Loads the languages of these files. After a failure, the next call tries again. */
export function loadLanguagesOf(files: readonly { name: string }[]): Promise<void> {
  return loadLanguages(files, request);
}

/** For an executor. */
export async function runtimeOf(language: string): Promise<string | undefined> {
  const isBuiltIn = language === DIALECTS[0].language;
  return isBuiltIn ? undefined : (await request(language)).runtime;
}

/** Fetches a classic script with a tag, as that works from `file://` and from any origin. */
export function fetchScript(address: string, nonce?: string): Promise<LanguageFile> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { nonce, onerror: reject });
    script.onload = () => resolve(Reflect.get(globalThis, "CritterLabLanguage"));
    script.src = trusted("createScriptURL", address);
    document.head.append(script);
  });
}

function request(name: string): Promise<LanguageFile> {
  if (!requests.has(name)) requests.set(name, fetchOrExplain(name));
  return requests.get(name)!;
}

async function fetchOrExplain(name: string): Promise<LanguageFile> {
  const label = DIALECTS.find(({ language }) => language === name)?.label;
  if (!label) throw new Error(`There is no language named ${name}.`);
  const file = await languageFiles.fetch!(name).catch(() => undefined);
  if (file?.language) return file;
  requests.delete(name);
  throw new Error(
    `The ${label} compiler could not be loaded. Check your connection, and press Run to try again. ` +
      `If it keeps failing, the site lacks critter-lab-${name}.min.js beside the lab's script.`,
  );
}

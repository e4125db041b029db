import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** A path within the checkout. */
export function root(...parts: string[]): string {
  return join(import.meta.dirname!, "..", ...parts);
}

/** The names of the modules in a folder of the checkout. */
export function moduleNames(folder: string): string[] {
  return readdirSync(root(folder)).map((file) => file.replace(/\.ts$/, "")).sort();
}

/** Imports the modules of a folder in the checkout, by name. `only` picks some; none picks all. */
export async function importFolder<Module>(folder: string, only: string[] = []): Promise<Map<string, Module>> {
  const names = moduleNames(folder);
  const unknown = only.find((name) => !names.includes(name));
  if (unknown) throw new Error(`there is no "${unknown}"; choose from ${names.join(", ")}`);
  const modules = new Map<string, Module>();
  for (const name of only.length ? only : names) {
    modules.set(name, await import(pathToFileURL(root(folder, `${name}.ts`)).href));
  }
  return modules;
}

import { LAB_SCRIPT } from "../../scripts/cli/assets.ts";
import { DATA_FOLDER, type EntrantData, ENTRANTS, type Summary } from "./data.ts";

export const summary: Summary = JSON.parse(document.getElementById("summary")!.textContent!);

const entrants: EntrantData[] = [], scripts = new Map<string, Promise<unknown>>();
Reflect.set(globalThis, ENTRANTS, entrants);

function loadScript(name: string): Promise<unknown> {
  const loading = scripts.get(name) ?? new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${DATA_FOLDER}/${name}?${summary.edition}`;
    script.onload = resolve;
    script.onerror = () => {
      scripts.delete(name);
      reject(new Error(`A file of this site could not be loaded. Keep the folder ${DATA_FOLDER} beside this page.`));
    };
    document.head.append(script);
  });
  scripts.set(name, loading);
  return loading;
}

export async function loadEntrant(number: number): Promise<EntrantData> {
  await loadScript(`${number}.js`);
  return entrants[number];
}

export function loadLab(): Promise<unknown> {
  return loadScript(LAB_SCRIPT);
}

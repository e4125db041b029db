import type { Recording } from "../../engine/session/mod.ts";
import {
  DATA_FOLDER,
  type EntrantData,
  entrantFile,
  type Game,
  LAB_FILE,
  LOADED_FILES,
  recordingFile,
  type Summary,
} from "./data.ts";

export const summary: Summary = JSON.parse(document.getElementById("summary")!.textContent!);

/** Whether the whole site is in this one page, with no files beside it. */
export const isOnePage: boolean = LOADED_FILES in globalThis;

const loaded: Record<string, unknown> = Reflect.get(globalThis, LOADED_FILES) ?? {};
Reflect.set(globalThis, LOADED_FILES, loaded);

export function loadEntrant(entrant: number): Promise<EntrantData> {
  return loadData(entrantFile(entrant));
}

export function loadRecording(game: Game): Promise<Recording> {
  return loadData(recordingFile(game));
}

export async function loadLab(): Promise<void> {
  if (!customElements.get("critter-lab")) await loadScript(LAB_FILE);
}

async function loadData<Data>(name: string): Promise<Data> {
  if (!(name in loaded)) await loadScript(name);
  return loaded[name] as Data;
}

function loadScript(name: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${DATA_FOLDER}/${name}?${summary.edition}`;
    script.onload = resolve;
    script.onerror = () => {
      reject(new Error(`A file of this site could not be loaded. Keep the folder ${DATA_FOLDER} beside this page.`));
    };
    document.head.append(script);
  });
}

// What the editor's buttons do that takes more than one call.
import { dialectOf, splitWorld } from "../../engine/languages/mod.ts";
import { MAX_ADDRESS } from "../../engine/text/mod.ts";
import type { Shares } from "../viewer/mod.ts";
import type { LabController } from "./controller.ts";
import { type Choice, guessRules, keepChoice } from "./page/choice.ts";
import { choiceOf } from "./page/exercise.ts";
import type { LabHost } from "./page/watcher.ts";
import { loadLanguagesOf } from "./running/languages.ts";
import { readChosen } from "./work/transfer.ts";
import type { Workspace } from "./work/workspace.ts";

/** The world and language that a lab with a picker is in. */
export function presentChoice(host: LabHost, { project }: LabController): Choice {
  return project ? choiceOf(project.exercise) : { rules: `${host.rules}`, language: `${host.language}` };
}

export function pick(host: LabHost, lab: LabController, choice: Choice): void {
  Object.assign(host, choice);
  keepChoice(choice);
  lab.leaveLink();
}

/** With a picker, files go to the world and language that they are for, as that is where they will be looked for. */
export async function openFiles(host: LabHost, lab: LabController, chosen: File[]): Promise<void> {
  if (!chosen.length) return;
  try {
    const files = await readChosen(chosen);
    await loadLanguagesOf([...files, ...lab.project!.workspace.files]);
    if (host.picker && !lab.project!.worldFiles.length && !splitWorld(files).world.length) {
      const present = presentChoice(host, lab);
      const dialects = files.map(({ name }) => dialectOf(name)!.name);
      const language = dialects.includes(present.language) ? present.language : dialects[0];
      const rules = guessRules(files, present.rules);
      if (rules !== present.rules || language !== present.language) pick(host, lab, { rules, language });
      await lab.opened();
    }
    const { workspace, exercise } = lab.project!;
    workspace.open(files, exercise.origin === "sample" ? exercise.starter : []);
  } catch (error) {
    lab.project?.workspace.tell({ text: (error as Error).message });
  }
}

/** The link is also shown, as a frame may not be allowed to use the clipboard. */
export async function copyLink(workspace: Workspace, shares: Promise<Shares>): Promise<void> {
  try {
    const { link } = await shares;
    if (link.length > MAX_ADDRESS) throw new Error("This code is too long for a link. Download it from File instead.");
    const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    workspace.tell({
      text: isCopied ? "Copied a link to this code." : "Copy this link:",
      toCopy: link,
      isFleeting: true,
    });
  } catch (error) {
    workspace.tell({ text: (error as Error).message });
  }
}

import type { Entry } from "../../../engine/classroom/submissions/mod.ts";
import { droppedEntries, needsFolderInput, takeChosen } from "./files.ts";

/**
 * Makes the whole window a place to drop files and folders on. `cover` shows while something is dragged, and holds a
 * folder input. That must not be in a shadow tree, where Chromium would drop nothing on it.
 */
export function acceptDrops(cover: HTMLElement, receive: (entries: Promise<Entry[]>) => void): void {
  const input = cover.querySelector("input")!;

  function uncover(): void {
    cover.hidden = true;
  }

  function hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    cover.hidden = false;
    input.hidden = !needsFolderInput(event.dataTransfer);
    // Unless the input is to take it, the browser would leave this page for the dropped file.
    if (event.target !== input) event.preventDefault();
  }

  addEventListener("dragenter", hover);
  addEventListener("dragover", hover);
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files") || event.target === input) return;
    event.preventDefault();
    uncover();
    receive(droppedEntries(event.dataTransfer));
  });
  input.addEventListener("change", () => {
    uncover();
    receive(takeChosen(input));
  });
  // The pointer moves only once the drag is over, however it ended.
  for (const type of ["dragleave", "pointermove"]) cover.addEventListener(type, uncover);
}

// Small pieces that several views use.
import { html, nothing, svg, type TemplateResult } from "lit";
import type { Watch } from "../../../engine/classroom/executor/mod.ts";
import type { Entry } from "../../../engine/classroom/submissions/mod.ts";
import { takeChosen } from "../browser/files.ts";
import type { Progress } from "../state/work.ts";

/** How a view gets things done. */
export interface Actions {
  /** While a task runs, nothing else may start or change. */
  readonly isBusy: boolean;
  /** Starts a task that shows its progress and can be stopped. */
  run(label: string, task: (watch: Required<Watch>) => unknown): void;
  /** Makes a quick change, and draws the page again. */
  apply(change: () => void): void;
}

const ICONS = {
  drop: "M12 15V4m0 0L8 8m4-4 4 4M5 14v4a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-4",
  save: "M12 4v11m0 0-4-4m4 4 4-4M5 20h14",
  play: "M8 5v14l11-7z",
  lock: "M8 11V8a4 4 0 0 1 8 0v3M6 11h12v9H6z",
  passed: "m5 13 4 4L19 7",
  failed: "M7 7l10 10M17 7 7 17",
  warning: "M12 10v4m0 3v.01M12 4 3 20h18z",
};

/** With a `label` it is read out, and without one it only adorns. */
export function icon(name: keyof typeof ICONS, label?: string): TemplateResult {
  return html`
    <svg class="icon ${name}" viewBox="0 0 24 24" role=${label ? "img" : "none"} aria-label=${label ?? nothing}>
      ${svg`<path d=${ICONS[name]} />`}
    </svg>
  `;
}

export interface Chooser {
  id: string;
  label: string;
  /** The endings that it offers, or "folder". */
  accept: string;
  isPrimary?: boolean;
  isDisabled: boolean;
  onChosen(entries: Entry[]): void;
}

/** A button that opens the browser's dialog for files or a folder. */
export function chooser({ id, label, accept, isPrimary, isDisabled, onChosen }: Chooser): TemplateResult {
  async function take({ target }: Event): Promise<void> {
    const entries = await takeChosen(target as HTMLInputElement);
    if (entries.length) onChosen(entries);
  }
  const isFolder = accept === "folder";
  return html`
    <label class="button ${isPrimary ? "primary" : ""}">
      <input
        id=${id}
        class="unseen"
        type="file"
        multiple
        accept=${isFolder ? nothing : accept}
        ?webkitdirectory=${isFolder}
        ?disabled=${isDisabled}
        @change=${take}
      >${label}
    </label>
  `;
}

export function progressBar({ label, done, total, noun }: Progress, stop: () => void): TemplateResult {
  const count = done === undefined ? "" : `${figure(done)}${total ? ` of ${figure(total)}` : ""} ${noun}`;
  return html`
    <div class="progress">
      <strong role="status">${label}</strong>
      <progress aria-label=${label} max=${total || nothing} value=${total ? done : nothing}></progress>
      <span class="count">${count}</span>
      <button id="stop" @click=${stop}>Stop</button>
    </div>
  `;
}

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 2 });
}

export function valueOf({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

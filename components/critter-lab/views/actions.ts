// The row of buttons under the editor.
import { html, nothing, type TemplateResult } from "lit";
import type { Workspace } from "../work/workspace.ts";
import { icon } from "./icons.ts";

const SAVE_STATES = {
  "lasting": "Draft saved",
  "until the browser quits": "Saved for now",
  "until the page closes": "Not saved",
};

export interface ActionBar {
  workspace: Workspace;
  isChecking: boolean;
  /** Whether the code defines a world, and so has no critter to speak of. */
  definesWorld: boolean;
  run(): void;
  /** Each of these two is left out where the world has no use for it. */
  check?(): void;
  spar?(): void;
  copyLink(): void;
}

export function actionBar(bar: ActionBar): TemplateResult {
  const { isChecking, check, spar } = bar;
  const modifier = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";
  const checkButton = html`
    <button aria-disabled=${isChecking} @click=${isChecking ? undefined : check}>
      ${icon("check")} <span>Check <span class="optional">my ${bar.definesWorld ? "rules" : "critter"}</span></span>
    </button>
  `;
  const sparButton = html`<button title="Play many matches against an opponent" @click=${spar}>${
    icon("spar")
  } Spar</button>`;
  return html`
    <div class="row actions">
      <button class="primary" aria-keyshortcuts="Control+Enter Meta+Enter" @click=${bar.run}>
        ${icon("run")} Run <kbd aria-hidden="true">${modifier}+Enter</kbd>
      </button>
      ${check ? checkButton : nothing} ${spar ? sparButton : nothing}
      <span class="status muted">${saveState(bar.workspace)}</span>
      <button class="quiet square" title="Copy a link to this code" aria-label="Copy link" @click=${bar.copyLink}>
        ${icon("link")} <span class="optional">Copy link</span>
      </button>
    </div>
  `;
}

function saveState({ drafts, isEdited }: Workspace): string {
  if (!drafts) return "Read-only";
  return isEdited ? SAVE_STATES[drafts.durability] : "";
}

import { html, nothing, type TemplateResult } from "lit";
import type { Desk } from "../desk.ts";
import type { Notice } from "../workspace.ts";
import type { Bench } from "./bench.ts";
import { icon } from "./icons.ts";

export function actions(bench: Bench, { workspace, report }: Desk): TemplateResult {
  const { lab } = bench, isChecking = !!report && report.results.length !== report.total;
  const modifier = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";
  const status = lab.host.readonly ? "Read-only" : workspace.edited && workspace.drafts?.kept ? "Draft saved" : "";
  return html`
    <div class="actions">
      <button class="primary" aria-keyshortcuts="Control+Enter Meta+Enter" @click=${() => bench.run()}>
        ${icon("run")} Run <kbd aria-hidden="true">${modifier}+Enter</kbd>
      </button>
      <button aria-disabled=${isChecking} @click=${() => isChecking || lab.host.check()}>
        ${icon("check")} Check my critter
      </button>
      <span>${status}</span>
    </div>
  `;
}

export function notices({ lab }: Bench, { workspace, project }: Desk): TemplateResult {
  const { notice, drafts } = workspace;
  const line = ({ text, action }: Notice, dismiss?: () => void): TemplateResult =>
    html`
      <div class="notice">
        <p>${text}</p>
        ${action && html`<button @click=${action.run}>${action.label}</button>`}
        ${dismiss &&
          html`<button class="quiet square" aria-label="Dismiss" @click=${dismiss}>${icon("cross")}</button>`}
      </div>
    `;
  const shared = {
    text: "This code came with a link. Your own work is untouched.",
    action: { label: "Back to my work", run: () => lab.leaveLink() },
  };
  const unkept = {
    text: "Drafts are not kept: this browser's storage is blocked or full. Download your work from File.",
  };
  return html`
    <div role="status">
      ${drafts && !drafts.kept ? line(unkept) : nothing} ${drafts && project.isShared ? line(shared) : nothing}
      ${notice && line(notice, () => workspace.tell())}
    </div>
  `;
}

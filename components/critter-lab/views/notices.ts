// The lines between the editor and its buttons.
import { html, nothing, type TemplateResult } from "lit";
import { download } from "../work/transfer.ts";
import type { Notice, Workspace } from "../work/workspace.ts";
import { iconButton } from "./icons.ts";

const STORAGE_WARNINGS = {
  "lasting": undefined,
  "until the browser quits": "Safari forgets drafts in a frame from another site when it quits.",
  "until the page closes": "Drafts are not kept: this browser's storage is blocked or full.",
};

/** `origin` says where the code came from, if that is not the page. */
export function notices(workspace: Workspace, origin?: Notice): TemplateResult {
  const { notice, drafts } = workspace;
  const warning = drafts && STORAGE_WARNINGS[drafts.durability];
  const rescue = { label: "Download my work", run: () => download(workspace.files) };
  return html`
    <div class="notices" role="status">
      ${warning ? noticeLine({ text: warning, action: rescue }) : nothing} ${origin && noticeLine(origin)}
      ${notice && noticeLine(notice, () => workspace.tell())}
    </div>
  `;
}

function noticeLine({ text, action, toCopy }: Notice, dismiss?: () => void): TemplateResult {
  const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();
  return html`
    <div class="notice">
      <p>${text}</p>
      ${toCopy && html`<input readonly aria-label="The link" .value=${toCopy} @focus=${selectAll}>`}
      ${action && html`<button class="small" @click=${action.run}>${action.label}</button>`}
      ${dismiss && iconButton("cross", "Dismiss", dismiss)}
    </div>
  `;
}

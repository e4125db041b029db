// The files' tabs, and what opens under them.
import { html, nothing, type TemplateResult } from "lit";
import type { Problem, SourceFile } from "../../../engine/languages/mod.ts";
import { compareFiles } from "../work/difference.ts";
import type { Draft } from "../work/drafts.ts";
import { download } from "../work/transfer.ts";
import type { Workspace } from "../work/workspace.ts";
import { icon, iconButton } from "./icons.ts";
import { moveFocus } from "./roving.ts";
import { amount, moment } from "./words.ts";

/** The lines of a draft that are shown to tell it from the others. */
const TELLING_LINES = 2;

export function fileTabs(workspace: Workspace, problems: readonly Problem[]): TemplateResult {
  const tab = ({ name }: SourceFile): TemplateResult => {
    const isCurrent = name === workspace.current;
    const isFaulty = problems.some(({ file, severity }) => file === name && severity === "error");
    const select = (): void => workspace.select(name);
    return html`
      <button role="tab" aria-selected=${isCurrent} aria-controls="editor" tabindex=${isCurrent ? 0 : -1}
        aria-description=${isFaulty ? "has an error" : nothing} @click=${select} @focus=${select}>
        ${name}${isFaulty ? icon("error") : nothing}
      </button>
    `;
  };
  return html`<div role="tablist" aria-label="Files" @keydown=${moveFocus}>${workspace.files.map(tab)}</div>`;
}

export interface FileMenu {
  workspace: Workspace;
  isReadonly: boolean;
  /** What the code began as: "the starter". */
  original: string;
  chooseFiles(): void;
  rename(): void;
  close(): void;
}

export function fileMenu(menu: FileMenu): TemplateResult {
  const { workspace, original, isReadonly } = menu;
  const { files, starter } = workspace;
  const item = (label: string, action: () => void): TemplateResult => {
    const choose = (): void => {
      menu.close();
      action();
    };
    return html`<button @click=${choose}>${label}</button>`;
  };
  const save = item(files.length > 1 ? "Download all" : "Download", () => download(files));
  if (isReadonly) return html`<div class="menu">${save}</div>`;
  const startOver = (): void => workspace.swap(starter, `Went back to ${original}.`);
  return html`
    <div class="menu">
      ${item("Open…", menu.chooseFiles)} ${save} ${item("Rename", menu.rename)}
      ${files.length > 1 ? item("Delete", () => workspace.remove()) : nothing}
      ${workspace.isEdited ? item(`Back to ${original}`, startOver) : nothing} ${otherDrafts(menu)}
    </div>
  `;
}

function otherDrafts({ workspace, close }: FileMenu): unknown {
  const drafts = workspace.drafts?.others() ?? [];
  if (!drafts.length) return nothing;
  const row = (draft: Draft): TemplateResult => {
    const open = (): void => {
      close();
      workspace.swap(draft.files, "Opened another draft.");
    };
    return html`
      <button class="draft" @click=${open}>${describeDraft(draft, workspace.files)}</button>
      ${iconButton("cross", "Delete this draft", () => workspace.discard(draft))}
    `;
  };
  return html`
    <div class="drafts" role="group" aria-labelledby="drafts">
      <p id="drafts" class="muted">Other drafts</p>
      ${drafts.map(row)}
    </div>
  `;
}

/** When it was saved, and what it has that the editor's code has not. */
function describeDraft({ files, savedAt, link }: Draft, present: readonly SourceFile[]): TemplateResult {
  const { extra, missing } = compareFiles(files, present);
  const facts = [
    files.map(({ name }) => name).join(", "),
    link && "from a link",
    extra.length && `${amount(extra.length, "line")} of its own`,
    missing.length && `lacks ${amount(missing.length, "line")}`,
    !extra.length && !missing.length && "the same lines",
  ];
  const telling = extra.length ? extra.map((line) => `+ ${line}`) : missing.map((line) => `− ${line}`);
  return html`
    <span><b>${moment(savedAt)}</b> <span class="muted">${facts.filter(Boolean).join(" · ")}</span></span>
    ${telling.slice(0, TELLING_LINES).map((line) => html`<code>${line}</code>`)}
  `;
}

export interface NameForm {
  /** The name to change. A new file has none. */
  name?: string;
  /** What a name without an ending gets. */
  ending: string;
  fault?: string;
  submit(name: string): void;
  cancel(): void;
}

export function nameForm({ name, ending, fault, submit, cancel }: NameForm): TemplateResult {
  const send = (event: Event): void => {
    event.preventDefault();
    const typed = (event.target as Element).parentElement!.querySelector("input")!.value.trim();
    submit(!typed || typed.includes(".") ? typed : typed + ending);
  };
  // No <form>: a sandboxed frame would refuse to submit it.
  return html`
    <div class="menu">
      <input id="name" aria-label="File name" placeholder="Fox${ending}" spellcheck="false" autocapitalize="off"
        .value=${name ?? ""} @keydown=${(event: KeyboardEvent) => event.key === "Enter" && send(event)}>
      <button @click=${send}>${name ? "Rename" : "Add"}</button>
      <button class="quiet" @click=${cancel}>Cancel</button>
      <p role="alert" class="fault" ?hidden=${!fault}>${fault}</p>
    </div>
  `;
}

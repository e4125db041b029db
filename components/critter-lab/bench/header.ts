// The tabs, and what opens under them.
import { html, nothing, type TemplateResult } from "lit";
import type { Desk } from "../desk.ts";
import type { StoredDraft } from "../drafts.ts";
import { download, ENDINGS, languageName } from "../files.ts";
import type { Bench } from "./bench.ts";
import { icon } from "./icons.ts";

export function tabs(bench: Bench, { workspace, marks }: Desk): TemplateResult {
  const { files, current } = workspace, isOpen = bench.panel === "menu";
  const move = (event: KeyboardEvent): void => {
    const at = files.indexOf(workspace.file);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    workspace.select(files.at(to % files.length)!.name);
    bench.open(undefined, "[aria-selected=true]");
  };
  const tab = ({ name }: { name: string }): TemplateResult => {
    const isFaulty = marks.some(({ file, severity }) => file === name && severity === "error");
    return html`
      <button role="tab" aria-selected=${name === current} aria-controls="editor" tabindex=${name === current ? 0 : -1}
        aria-description=${isFaulty ? "has an error" : nothing} @click=${() => workspace.select(name)}>
        ${name}${isFaulty ? icon("error") : nothing}
      </button>
    `;
  };
  return html`
    <div class="header">
      <div role="tablist" aria-label="Files" @keydown=${move}>${files.map(tab)}</div>
      <button class="quiet square" title="New file" aria-label="New file" ?hidden=${bench.lab.host.readonly}
        @click=${() => bench.open("new", "#name")}>${icon("plus")}</button>
      <button id="more" class="quiet" aria-expanded=${isOpen} @click=${() => bench.open(isOpen ? undefined : "menu")}>
        File ${icon("more")}
      </button>
    </div>
  `;
}

export function fileMenu(bench: Bench, { workspace, project }: Desk): TemplateResult {
  const { files, starter, drafts } = workspace, others = drafts?.others() ?? [], { readonly } = bench.lab.host;
  const item = (label: unknown, action: () => void, isOffered = !readonly): unknown =>
    isOffered ? html`<button @click=${() => (bench.open(), action())}>${label}</button>` : nothing;
  const choose = (): void => {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    input.accept = ".ts,.js,.mjs,.java";
    input.onchange = () => bench.openFiles([...input.files!]);
    input.click();
  };
  const original = project.isShared ? "the link's code" : "the starter";
  const draft = (other: StoredDraft): unknown =>
    html`
      ${item(describe(other), () => workspace.swap(other.files, "Opened another draft."))}
      <button class="quiet square" title="Delete this draft" aria-label="Delete this draft"
        @click=${() => (bench.open("menu"), workspace.discard(other))}>${icon("cross")}</button>
    `;
  return html`
    <div class="menu">
      ${item("Open…", choose)} ${item("Download", () => download(workspace.file), true)}
      ${item("Rename", () => bench.open("rename", "#name"))}
      ${item("Delete", () => workspace.remove(), !readonly && files.length > 1)}
      ${item(`Back to ${original}`, () => workspace.swap(starter, `Went back to ${original}.`), workspace.edited)}
      ${others.length
        ? html`<div role="group" aria-labelledby="drafts"><p id="drafts">Other drafts</p>${others.map(draft)}</div>`
        : nothing}
    </div>
  `;
}

function describe({ files, savedAt, link }: StoredDraft): TemplateResult {
  const time = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const lines = files.reduce((sum, { text }) => sum + text.trimEnd().split("\n").length, 0);
  const names = files.map(({ name }) => name).join(", ");
  return html`<b>${time}</b> <span>${names} · ${lines} lines${link ? " · from a link" : ""}</span>`;
}

export function nameForm(bench: Bench, { workspace }: Desk): TemplateResult {
  const isNew = bench.panel === "new", ending = ENDINGS[languageName(workspace.files)];
  const submit = (): void => {
    const name = bench.renderRoot.querySelector("input")!.value.trim();
    bench.nameError = name ? workspace.name(name.includes(".") ? name : name + ending, isNew) : "Type a name first.";
    if (!bench.nameError) bench.open(undefined, ".cm-content");
  };
  // No <form>: a sandboxed frame would refuse to submit it.
  return html`
    <div class="menu">
      <input id="name" aria-label="File name" placeholder="Fox${ending}" spellcheck="false" autocapitalize="off"
        .value=${isNew ? "" : workspace.current}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && (event.preventDefault(), submit())}>
      <button @click=${submit}>${isNew ? "Add" : "Rename"}</button>
      <button class="quiet" @click=${() => bench.open()}>Cancel</button>
      <p role="alert" class="failed" ?hidden=${!bench.nameError}>${bench.nameError}</p>
    </div>
  `;
}

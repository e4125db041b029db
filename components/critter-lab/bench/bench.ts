import { type CSSResultGroup, html, LitElement, nothing, type PropertyDeclarations } from "lit";
import type { Problem } from "../../../engine/languages/program.ts";
import { keepKeys } from "../../viewer/controllers/gestures.ts";
import { theme } from "../../viewer/theme.ts";
import type { LabController } from "../controller.ts";
import { Editor } from "../editor/editor.ts";
import { editorStyles } from "../editor/styles.ts";
import { readBlob } from "../files.ts";
import { java } from "../java/loader.ts";
import type { Workspace } from "../workspace.ts";
import { actions, notices } from "./actions.ts";
import { fileMenu, nameForm, tabs } from "./header.ts";
import { picker, recallPick } from "./picker.ts";
import { reportStyles } from "./report-styles.ts";
import { reports } from "./reports.ts";
import { styles } from "./styles.ts";

/** The editor's card. It is an element of its own so that the world's frames do not render it again. */
export class Bench extends LitElement {
  static override styles: CSSResultGroup = [theme, styles, reportStyles, editorStyles];
  static override properties: PropertyDeclarations = { panel: { state: true }, nameError: { state: true } };

  declare lab: LabController;
  /** What is open under the tabs. */
  declare panel?: "menu" | "new" | "rename";
  declare nameError?: string;
  #editor?: Editor;
  /** The workspace that the editor was made for. Undo histories must not pass to another. */
  #workspace?: Workspace;

  override connectedCallback(): void {
    super.connectedCallback();
    this.lab.onChange = (problem) => problem ? this.reveal(problem, false) : this.requestUpdate();
    recallPick(this.lab.host);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.requestUpdate();
  }

  /** Runs the code, and plays. */
  async run(): Promise<void> {
    if (await this.lab.run()) this.lab.host.play();
  }

  /** Shows where a problem is. Without `focus`, it leaves the file that someone is typing in alone. */
  async reveal(problem: Problem, focus: boolean): Promise<void> {
    const workspace = this.lab.desk?.workspace, { file, line } = problem;
    const isKnown = workspace?.files.some(({ name }) => name === file), isTyping = this.#editor?.hasFocus;
    if (isKnown && (focus || !isTyping)) workspace!.select(file!);
    this.requestUpdate();
    await this.updateComplete;
    if (line && workspace?.current === file && (focus || !isTyping)) this.#editor?.reveal(problem, focus);
  }

  /** Opens or closes what is under the tabs, and moves the focus along. */
  async open(panel?: Bench["panel"], focus = "#more"): Promise<void> {
    this.panel = panel;
    this.nameError = undefined;
    await this.updateComplete;
    const target = this.renderRoot.querySelector<HTMLElement>(focus);
    target?.focus();
    if (target instanceof HTMLInputElement) target.setSelectionRange(0, target.value.lastIndexOf("."));
  }

  async openFiles(chosen: File[]): Promise<void> {
    const { workspace, project } = this.lab.desk!;
    try {
      const files = await Promise.all(chosen.map((file) => readBlob(file.name, file)));
      if (files.length) workspace.open(files, project.isSample ? project.starter[0] : undefined);
    } catch (error) {
      workspace.tell({ text: (error as Error).message });
    }
  }

  protected override willUpdate(): void {
    // CodeMirror listens to the window, so a lab that has been removed has no editor.
    const workspace = this.isConnected ? this.lab.desk?.workspace : undefined;
    if (workspace === this.#workspace) return;
    this.#editor?.destroy();
    this.#editor = workspace && new Editor(this.shadowRoot!, (file) => workspace.edit(file));
    this.#workspace = workspace;
    this.panel = undefined;
  }

  protected override render(): unknown {
    const { desk, host } = this.lab;
    return html`
      <div class="card" @keydown=${this.#press} @keyup=${this.#keep} @keypress=${this.#keep} @dragover=${this.#drag}
        @drop=${this.#drag}>
        ${host.picker ? picker(this) : nothing}
        ${desk && [tabs(this, desk), this.panel === "menu" ? fileMenu(this, desk) : this.panel && nameForm(this, desk)]}
        <div part="editor" id="editor" role=${desk ? "tabpanel" : nothing}
          aria-label=${desk?.workspace.current ?? nothing}>${this.#editor?.dom}</div>
        <div class="footer">${desk && [notices(this, desk), actions(this, desk), reports(this, desk)]}</div>
        <p id="editor-keys" hidden>Tab indents. To leave the editor, press Escape and then Tab.</p>
      </div>
    `;
  }

  protected override updated(): void {
    const { desk, host } = this.lab;
    if (!desk) return;
    const { workspace: { files, current }, marks: problems, project: { rules } } = desk;
    this.#editor?.show({ files, current, problems, rules, readonly: !!host.readonly, java: java.loaded?.grammar });
  }

  #press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, defaultPrevented } = event;
    // Ctrl+S is a habit, and would offer to save the page.
    const runs = (ctrlKey || metaKey) && (key === "Enter" || key === "s");
    const closes = key === "Escape" && this.panel && !defaultPrevented;
    if (runs) this.run();
    else if (closes) this.open();
    else return this.#keep(event);
    event.preventDefault();
    event.stopPropagation();
  }

  /** Through the shadow root, the page's hotkeys cannot tell that someone is typing. */
  #keep(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).closest(".cm-editor, input, select");
    if (isTyping && event.key !== "Tab" || event.defaultPrevented) event.stopPropagation();
    else keepKeys(event);
  }

  #drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files") || !this.lab.desk || this.lab.host.readonly) return;
    event.preventDefault();
    if (event.type === "drop") this.openFiles([...event.dataTransfer.files]);
  }
}

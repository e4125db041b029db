import { type CSSResultGroup, html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Problem } from "../../../engine/languages/mod.ts";
import { keepKeys, theme } from "../../viewer/mod.ts";
import { CodeEditor } from "../editor/editor.ts";
import { editorStyles } from "../editor/styles.ts";
import type { Choice } from "../page/choice.ts";
import { dialectOfFiles } from "../page/exercise.ts";
import type { Project } from "../project.ts";
import type { Printout } from "../running/printout.ts";
import { sparringStyles } from "../sparring/styles.ts";
import { askForFiles } from "../work/transfer.ts";
import type { Notice, Workspace } from "../work/workspace.ts";
import { actionBar } from "./actions.ts";
import { cardStyles } from "./card-styles.ts";
import { fileMenu, fileTabs, nameForm } from "./file-bar.ts";
import { icon, iconButton } from "./icons.ts";
import { notices } from "./notices.ts";
import { paneStyles } from "./pane-styles.ts";
import { picker } from "./picker.ts";
import { type ResultActions, ResultsArea } from "./results-area.ts";
import { resultStyles } from "./result-styles.ts";

/** What the pane shows. Its parts change in place, so the lab gives a new one after each change. */
export interface PaneContent {
  project?: Project;
  printout: Printout;
  isReadonly: boolean;
  /** Left out where the student cannot pick a world. */
  choice?: Choice;
}

/** What the pane's controls ask of the lab. */
export interface PaneActions extends Omit<ResultActions, "reveal"> {
  run(): void;
  check(): void;
  copyLink(): void;
  leaveLink(): void;
  pick(choice: Choice): void;
  openFiles(files: File[]): void;
}

/** What can be open under the files' tabs. */
type Drawer = "menu" | "new" | "rename";

/** The editor's card. It is an element of its own so that the world's frames do not render it again. */
export class EditorPane extends LitElement {
  static override styles: CSSResultGroup = [theme, cardStyles, paneStyles, resultStyles, sparringStyles, editorStyles];
  static override properties: PropertyDeclarations = {
    content: {},
    drawer: { state: true },
    nameFault: { state: true },
  };

  declare content: PaneContent;
  declare actions: PaneActions;
  declare drawer?: Drawer;
  declare nameFault?: string;
  readonly #results = new ResultsArea(this);
  #editor?: CodeEditor;
  /** The workspace that the editor was made for. Undo histories must not pass to another. */
  #workspace?: Workspace;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.requestUpdate();
  }

  /** Brings a problem into view, unless someone is typing. */
  async point(problem: Problem): Promise<void> {
    if (!this.#editor?.hasFocus && await this.#turnTo(problem)) this.#editor?.scrollTo(problem);
  }

  /** Moves the focus to the Run button. */
  override focus(): void {
    this.#focusOn(".primary");
  }

  protected override willUpdate(): void {
    // CodeMirror listens to the window, so a lab that has been removed has no editor.
    const workspace = this.isConnected ? this.content.project?.workspace : undefined;
    if (workspace === this.#workspace) return;
    this.#editor?.destroy();
    this.#editor = workspace && new CodeEditor(this.shadowRoot!, (file) => workspace.edit(file));
    this.#workspace = workspace;
    this.drawer = undefined;
  }

  protected override render(): TemplateResult {
    const { project } = this.content;
    return html`
      <div class="card" @keydown=${this.#press} @keyup=${this.#keepFromPage} @keypress=${this.#keepFromPage}
        @dragover=${this.#drag} @drop=${this.#drag}>
        ${this.#renderHeader()} <div class="drawer">${project && this.#renderDrawer(project)}</div>
        <div part="editor" id="editor" @focusin=${() => this.drawer = undefined} role=${project ? "tabpanel" : nothing}
          aria-label=${project?.workspace.current ?? nothing}>${this.#editor?.dom}</div>
        ${project && this.#renderFooter(project)}
        <p id="editor-keys" hidden>Tab indents. To leave the editor, press Escape and then Tab.</p>
      </div>
    `;
  }

  protected override updated(): void {
    const { project, isReadonly } = this.content;
    if (!project) return;
    const { workspace: { file }, marks, understood, worldFiles, world } = project;
    const target = worldFiles.includes(file.name) ? undefined : world?.target;
    this.#editor?.show({ file, problems: marks, target, isLanguageLoaded: understood.includes(file.name), isReadonly });
  }

  #renderHeader(): TemplateResult {
    const { project, choice, isReadonly } = this.content;
    const isOpen = this.drawer === "menu";
    const addButton = iconButton("plus", "New file", () => this.#setDrawer("new", "#name"));
    return html`
      <div class="row header">
        ${project && [fileTabs(project.workspace, project.marks), isReadonly ? nothing : addButton]}
        <span class="push"></span>
        ${choice && picker(choice, this.actions.pick)}
        <button id="more" class="quiet" aria-expanded=${isOpen} @click=${() =>
          this.#setDrawer(isOpen ? undefined : "menu")}>
          File ${icon("more")}
        </button>
      </div>
    `;
  }

  #renderDrawer({ workspace, exercise }: Project): unknown {
    const { drawer } = this;
    const close = (): void => this.#setDrawer();
    if (!drawer) return nothing;
    if (drawer === "menu") {
      return fileMenu({
        workspace,
        isReadonly: this.content.isReadonly,
        original: exercise.origin === "link" ? "the link's code" : "the starter",
        chooseFiles: async () => this.actions.openFiles(await askForFiles()),
        rename: () => this.#setDrawer("rename", "#name"),
        close,
      });
    }
    return nameForm({
      name: drawer === "rename" ? workspace.current : undefined,
      ending: dialectOfFiles([workspace.file]).ending,
      fault: this.nameFault,
      submit: (name) => {
        this.nameFault = drawer === "rename" ? workspace.rename(name) : workspace.add(name);
        if (!this.nameFault) this.#setDrawer(undefined, ".cm-content");
      },
      cancel: close,
    });
  }

  #renderFooter(project: Project): unknown[] {
    const { workspace, exercise, checkRun, world, worldFiles, sparring } = project;
    const { actions } = this;
    const definesWorld = worldFiles.length === workspace.files.length;
    const hasChecks = exercise.checks.length > 0 || !world || !!world.target.course;
    const check = (): void => {
      this.#results.show("Checks");
      actions.check();
    };
    const spar = (): void => {
      this.#results.show("Sparring");
      sparring.play();
    };
    return [
      notices(workspace, this.#originNotice(project)),
      actionBar({
        workspace,
        isChecking: checkRun?.isDone === false && !project.areChecksStale,
        definesWorld,
        run: actions.run,
        check: hasChecks ? check : undefined,
        spar: world?.takesEntries !== false && !definesWorld ? spar : undefined,
        copyLink: actions.copyLink,
      }),
      this.#results.render(project, this.content.printout, { ...actions, reveal: (problem) => this.#reveal(problem) }),
    ];
  }

  #originNotice({ exercise, workspace }: Project): Notice | undefined {
    if (exercise.origin !== "link" || !workspace.drafts) return undefined;
    const state = workspace.isEdited ? "This is a link's code, with your changes." : "This code came with a link.";
    const canGoBack = exercise.hasOwn;
    const action = canGoBack ? { label: "Back to my work", run: this.actions.leaveLink } : undefined;
    return {
      text: `${state} Your own work is untouched${canGoBack ? "" : ", on the page where you wrote it"}.`,
      action,
    };
  }

  async #reveal(problem: Problem): Promise<void> {
    if (await this.#turnTo(problem)) this.#editor?.focusOn(problem);
  }

  /** Shows a problem's file. Resolves with whether the problem has a line in it. */
  async #turnTo({ file, line }: Problem): Promise<boolean> {
    const workspace = this.content.project?.workspace;
    if (file) workspace?.select(file);
    this.requestUpdate();
    await this.updateComplete;
    return !!line && workspace?.current === file;
  }

  #setDrawer(drawer?: Drawer, focus = "#more"): void {
    this.drawer = drawer;
    this.nameFault = undefined;
    this.#focusOn(focus);
  }

  async #focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    const target = this.renderRoot.querySelector<HTMLElement>(selector);
    target?.focus();
    if (target instanceof HTMLInputElement) target.setSelectionRange(0, target.value.lastIndexOf("."));
  }

  #press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, defaultPrevented } = event;
    // Ctrl+S is a habit, and would offer to save the page.
    const runs = (ctrlKey || metaKey) && (key === "Enter" || key === "s");
    const closes = key === "Escape" && this.drawer && !defaultPrevented;
    if (!runs && !closes) return this.#keepFromPage(event);
    if (runs) this.actions.run();
    else this.#setDrawer();
    event.preventDefault();
    event.stopPropagation();
  }

  /** Through the shadow root, the page's hotkeys cannot tell that someone is typing. */
  #keepFromPage(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).closest(".cm-editor, input, select") && event.key !== "Tab";
    if (isTyping || event.defaultPrevented) event.stopPropagation();
    else keepKeys(event);
  }

  #drag(event: DragEvent): void {
    const { project, isReadonly } = this.content;
    if (!event.dataTransfer?.types.includes("Files") || !project || isReadonly) return;
    event.preventDefault();
    if (event.type === "drop") this.actions.openFiles([...event.dataTransfer.files]);
  }
}

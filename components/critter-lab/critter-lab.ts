import { type CSSResultGroup, html, nothing, type PropertyDeclarations } from "lit";
import type { CheckResult } from "../../engine/classroom/checks/data/mod.ts";
import type { Failure } from "../../engine/classroom/executor/mod.ts";
import { writeLabLink } from "../../engine/classroom/lab/mod.ts";
import { formatProblem, type SourceFile } from "../../engine/languages/mod.ts";
import type { WorldProfile } from "../../engine/mod.ts";
import type { Command, Frame, Subject } from "../../engine/session/mod.ts";
import { parseFlag } from "../../engine/text/mod.ts";
import { type Shares, Viewer } from "../viewer/mod.ts";
import { copyLink, openFiles, pick, presentChoice } from "./commands.ts";
import { LabController } from "./controller.ts";
import type { Cover } from "./covers/cover.ts";
import { Divider } from "./divider.ts";
import type { LabEventMap } from "./events.ts";
import type { LabMatch } from "./match.ts";
import { shareLab } from "./page/address.ts";
import { keepChoice } from "./page/choice.ts";
import { CallHistory, callStyles } from "./running/call-history.ts";
import { contentsToShare } from "./sharing.ts";
import { styles } from "./styles.ts";
import type { EditorPane, PaneActions, PaneContent } from "./views/editor-pane.ts";

/** The attributes that name species, and so go wrong when a class is renamed. */
const NAMING_SPECIES = ["populations", "place", "tool", "highlight"];

/**
 * An editor beside a world: students write a species, or a world of their own, and watch it live. Their code runs in a
 * sandbox. It has all the attributes, methods and events of `<critter-world>`, and `rules` may also be `city`.
 *
 * Its files are `<script type="text/critter" filename="Rabbit.ts">` children. An instructor's checks have the type
 * `text/critter-checks`, and a world or bystanders that the student does not edit have `text/critter-support`.
 *
 * @tag critter-lab
 *
 * @attr {string} rules - The world, unless a file defines one: `arena` (the default), `zoo`, `city`, `forage` or `kingdom`.
 *
 * @fires {CustomEvent<{ files: SourceFile[] }>} lab-change - The files have changed.
 * @fires {CustomEvent<{ passed: boolean, results: CheckResult[] }>} lab-check - The checks have run.
 *
 * @csspart bench - The card around the editor.
 * @csspart editor - The code.
 * @csspart reports - The problems, the checks' results, sparring and the console.
 * @csspart divider - The handle between the editor and the world.
 *
 * @cssprop --critter-lab-height - The height of a lab that is wide enough for two columns.
 * @cssprop --critter-editor-height - The least height of the editor's card.
 * @cssprop --critter-code-font - The font of the code, as a `font` shorthand.
 */
export class CritterLabElement extends Viewer {
  static override styles: CSSResultGroup = [Viewer.styles, styles, callStyles];
  static override properties: PropertyDeclarations = {
    src: {},
    checks: {},
    language: {},
    draft: {},
    readonly: { converter: parseFlag },
    hideEditor: { attribute: "hide-editor", converter: parseFlag },
    picker: { converter: parseFlag },
    playground: { converter: parseFlag },
    bystanders: {},
    matchSteps: { attribute: "match-steps" },
    matchCount: { attribute: "match-count" },
    starter: { attribute: false },
    match: { attribute: false },
  };

  /** The URLs of files to start with, parted by spaces or commas. @attr src */
  declare src?: string | null;
  /** The URLs of an instructor's checks, which replace the stock ones. @attr checks */
  declare checks?: string | null;
  /** The starter's language where no files are given: `javascript`, `typescript` or `java`. @attr language */
  declare language?: string | null;
  /** A name to keep drafts under; by default the element's `id`, or its files' names. @attr draft */
  declare draft?: string | null;
  /** Shows the code, but takes no edits and keeps no drafts. @attr readonly */
  declare readonly?: boolean;
  /** Shows only the world. @attr hide-editor */
  declare hideEditor?: boolean;
  /** Lets the student choose the world and the language. @attr picker */
  declare picker?: boolean;
  /** Gives the page's own starter the small world that the lab's samples have. @attr playground */
  declare playground?: boolean;
  /** The other species in each match of sparring, as `stone:10`. @attr bystanders */
  declare bystanders?: string | null;
  /** The most steps in a match of sparring. @attr match-steps */
  declare matchSteps?: number | string | null;
  /** How many critters each side of a match starts with. @attr match-count */
  declare matchCount?: number | string | null;
  /** The files to start with, in place of `<script>` children. */
  declare starter?: readonly SourceFile[];
  /** A tournament's match to show, in place of any files. */
  declare match?: LabMatch;

  readonly #lab: LabController = new LabController(this, this.player, {
    attributes: () => this.readAttributes(),
    restart: () => {
      this.#cover = undefined;
      this.restart();
    },
    changed: () => this.#refreshPane(),
    edited: () => {
      if (this.picker) keepChoice(presentChoice(this, this.#lab));
      this.#emit("lab-change", { files: this.files });
    },
    stumbled: (problem) => this.#pane?.point(problem),
  });
  readonly #actions: PaneActions = {
    run: async () => {
      if (await this.#lab.run()) this.play();
    },
    check: () => this.check(),
    copyLink: () => copyLink(this.#lab.project!.workspace, this.share()),
    leaveLink: () => this.#lab.leaveLink(),
    pick: (choice) => pick(this, this.#lab, choice),
    openFiles: (files) => openFiles(this, this.#lab, files),
    pauseAt: (step) => {
      this.#showCover(undefined);
      this.seek(step);
    },
    cover: (cover) => this.#showCover(cover),
  };
  readonly #divider = new Divider(this);
  readonly #calls = new CallHistory(this.player, () => this.requestUpdate());
  #paneContent?: PaneContent;
  #cover?: Cover;

  /** Always undefined, as the world is in the sandbox. */
  override get world(): undefined {
    return undefined;
  }

  /** A copy of the files as they are in the editor. */
  get files(): SourceFile[] {
    return this.#lab.project?.workspace.files.map((file) => ({ ...file })) ?? [];
  }

  /** Resolves once the code has been loaded and the world shows its first frame, or why it cannot. */
  get ready(): Promise<void> {
    return this.#settle();
  }

  /** Starts the world again with the code in the editor. Resolves as `ready` does. */
  async run(): Promise<void> {
    await this.#lab.opened();
    await this.#lab.run();
    await this.ready;
  }

  /** Checks the code in the editor, and shows the results. Code that does not compile has none. */
  async check(): Promise<CheckResult[]> {
    await this.#lab.opened();
    const results = await this.#lab.project?.check() ?? [];
    this.#emit("lab-check", { passed: results.length > 0 && results.every(({ passed }) => passed), results });
    return results;
  }

  override async step(count?: number): Promise<void> {
    await this.#lab.opened();
    await super.step(count);
  }

  override async seek(step: number): Promise<void> {
    await this.#lab.opened();
    await super.seek(step);
  }

  override async reset(seed?: number | string): Promise<void> {
    await this.ready;
    await super.reset(seed);
  }

  override async add(species: string, count?: number): Promise<void> {
    await this.#lab.opened();
    await super.add(species, count);
  }

  override async setOption(name: string, value: number): Promise<void> {
    await this.#lab.opened();
    await super.setOption(name, value);
  }

  protected override ask(command: Command): Promise<Frame> {
    return this.#lab.ask(command);
  }

  protected override ownSpecies(): string[] | undefined {
    this.#lab.followProperties();
    return this.#lab.running?.species;
  }

  protected override profileFor(): WorldProfile | undefined {
    return this.#lab.running?.profile;
  }

  protected override readAttributes(): Record<string, unknown> {
    const { playground, bystanders, matchSteps, matchCount } = this;
    return this.#lab.amend({
      ...super.readAttributes(),
      playground,
      bystanders,
      "match-steps": matchSteps,
      "match-count": matchCount,
    });
  }

  protected override async share(): Promise<Shares> {
    const { project, running } = this.#lab;
    const contents = await contentsToShare(project!, running?.build, this.player, this.readAttributes());
    return shareLab(this, await writeLabLink(contents), this.embed);
  }

  protected override renderProblem(error: Error): unknown {
    const { problem, option = "", message } = error as Failure;
    if (NAMING_SPECIES.includes(option) && this.#lab.project?.workspace.isEdited) {
      return super.renderProblem(
        new Error(`Has a class been renamed? This world is set up with its old name: ${message}`),
      );
    }
    if (!problem) return super.renderProblem(error);
    return this.#hasEditor ? nothing : super.renderProblem(new Error(formatProblem(problem)));
  }

  protected override renderInspectorExtras(subject: Subject, frame: Frame): unknown {
    const { running } = this.#lab;
    return running ? this.#calls.render(running.lineup, subject, frame, this.playing) : nothing;
  }

  protected override render(): unknown {
    const cover = this.#hasEditor ? this.#cover : undefined;
    const close = (): void => {
      this.#showCover(undefined);
      this.#pane?.focus();
    };
    return html`
      <div class="lab ${this.#hasEditor ? "split" : ""}">
        ${this.#hasEditor ? [this.#renderPane(), this.#divider.render()] : nothing}
        <div class="side ${this.player.frame ? "" : "blank"} ${cover ? "covered" : ""}" data-hint=${this.#lab.hint}>
          ${super.render()}
          ${cover && html`<critter-lab-cover class="cover" .cover=${cover} .onClose=${close}></critter-lab-cover>`}
        </div>
      </div>
    `;
  }

  #renderPane(): unknown {
    const { project, printout } = this.#lab;
    const choice = this.picker ? presentChoice(this, this.#lab) : undefined;
    this.#paneContent ??= { project, printout, isReadonly: !!this.readonly, choice };
    return html`
      <critter-lab-editor part="bench" exportparts="editor, reports" .content=${this.#paneContent}
        .actions=${this.#actions}></critter-lab-editor>
    `;
  }

  get #hasEditor(): boolean {
    return !this.hideEditor && !this.match;
  }

  get #pane(): EditorPane | null | undefined {
    return this.shadowRoot?.querySelector<EditorPane>("critter-lab-editor");
  }

  #refreshPane(): void {
    this.#paneContent = undefined;
    if (!this.#lab.project) this.#cover = undefined;
    this.requestUpdate();
  }

  #showCover(cover?: Cover): void {
    this.#cover = cover;
    this.pause();
    this.requestUpdate();
  }

  async #settle(): Promise<void> {
    await this.#lab.opened();
    await this.player.settled();
    await this.updateComplete;
  }

  #emit<Type extends keyof LabEventMap>(type: Type, detail: LabEventMap[Type]["detail"]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

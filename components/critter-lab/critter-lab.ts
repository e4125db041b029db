import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { type CheckResult, formatProblem, type SourceFile } from "../../engine/languages/program.ts";
import type { RunRecord } from "../../engine/mod.ts";
import { parseFlag } from "../../engine/text/mod.ts";
import type { Command, Frame } from "../../engine/session/protocol.ts";
import type { Shares } from "../viewer/views/panel.ts";
import { Viewer } from "../viewer/viewer.ts";
import { shareLab } from "./address.ts";
import { LabController } from "./controller.ts";
import { writeLabLink } from "./link.ts";
import type { LabMatch } from "./match.ts";
import type { Failure } from "../executor/protocol.ts";
import { styles } from "./styles.ts";

/**
 * An editor beside a world: students write a species and watch it live. Their code runs in a sandbox. It has all the
 * attributes, methods and events of `<critter-world>`, and `rules` may also be `city`.
 *
 * Its files are `<script type="text/critter" filename="Rabbit.ts">` children, and an instructor's checks are
 * `<script type="text/critter-checks">` children.
 *
 * @tag critter-lab
 *
 * @attr {string} rules - Which world it is: `arena` (the default), `zoo`, `city`, `forage` or `kingdom`.
 *
 * @fires {CustomEvent<{ files: SourceFile[] }>} lab-change - The files have changed.
 * @fires {CustomEvent<{ passed: boolean, results: CheckResult[] }>} lab-check - The checks have run.
 *
 * @csspart bench - The card around the editor.
 * @csspart editor - The code.
 * @csspart reports - The problems, the checks' results and the console.
 *
 * @cssprop --critter-editor-height - The least height of the editor's card.
 * @cssprop --critter-code-font - The font of the code, as a `font` shorthand.
 */
export class CritterLabElement extends Viewer {
  static override styles: CSSResultGroup = [Viewer.styles, styles];
  static override properties: PropertyDeclarations = {
    src: {},
    checks: {},
    language: {},
    draft: {},
    readonly: { converter: parseFlag },
    hideEditor: { attribute: "hide-editor", converter: parseFlag },
    picker: { converter: parseFlag },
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
  /** The files to start with, in place of `<script>` children. */
  declare starter?: readonly SourceFile[];
  /** A tournament's match to show, in place of any files. */
  declare match?: LabMatch;

  readonly #lab: LabController = new LabController(this, this.player, () => this.restart());

  /** Always undefined, as the world is in the sandbox. */
  override get world(): undefined {
    return undefined;
  }

  /** A copy of the files as they are in the editor. */
  get files(): SourceFile[] {
    return this.#lab.desk?.workspace.files.map((file) => ({ ...file })) ?? [];
  }

  /** Resolves once the code has been loaded and the world shows its first frame, or why it cannot. */
  get ready(): Promise<void> {
    return this.#lab.settled();
  }

  /** Starts the world again with the code in the editor. Resolves as `ready` does. */
  async run(): Promise<void> {
    await this.#lab.loaded();
    await this.#lab.run();
    await this.ready;
  }

  /** Checks the code in the editor, and shows the results. Code that does not compile has none. */
  async check(): Promise<CheckResult[]> {
    await this.#lab.loaded();
    const results = await this.#lab.desk?.check() ?? [];
    this.#lab.emit("lab-check", { passed: results.length > 0 && results.every(({ passed }) => passed), results });
    return results;
  }

  override async step(count?: number): Promise<void> {
    await this.#lab.loaded();
    await super.step(count);
  }

  override async seek(step: number): Promise<void> {
    await this.#lab.loaded();
    await super.seek(step);
  }

  override async reset(seed?: number | string): Promise<void> {
    await this.ready;
    await super.reset(seed);
  }

  override async add(species: string, count?: number): Promise<void> {
    await this.#lab.loaded();
    await super.add(species, count);
  }

  protected override ask(command: Command): Promise<Frame> {
    return this.#lab.ask(command);
  }

  protected override ownSpecies(): string[] | undefined {
    return this.#lab.species;
  }

  protected override readAttributes(): Record<string, unknown> {
    return this.#lab.amend(super.readAttributes());
  }

  protected override share(record: RunRecord): Shares {
    return shareLab(this, writeLabLink({ files: [...this.#lab.running!.files], record }), this.embed);
  }

  protected override renderProblem(error: Error): unknown {
    const { problem, option, message } = error as Failure;
    if (/^(populations|place|tool)$/.test(option!) && this.#lab.desk?.workspace.edited) {
      return super.renderProblem(
        new Error(`Has a class been renamed? This world is set up with its old name: ${message}`),
      );
    }
    if (!problem) return super.renderProblem(error);
    return this.#hasBench ? nothing : super.renderProblem(new Error(formatProblem(problem)));
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#lab.notice();
    super.willUpdate(changed);
  }

  protected override render(): unknown {
    const lab = this.#lab, isBlank = !this.player.frame;
    return html`
      <div class="lab ${this.#hasBench ? "split" : ""}">
        ${this.#hasBench
          ? html`<critter-lab-bench part="bench" exportparts="editor, reports" .lab=${lab}></critter-lab-bench>`
          : nothing}
        <div class="side ${isBlank ? "blank" : ""}" data-hint=${lab.hint}>${super.render()}</div>
      </div>
    `;
  }

  get #hasBench(): boolean {
    return !this.hideEditor && !this.match;
  }
}

import type { ReactiveController } from "lit";
import type { Problem, SourceFile } from "../../engine/languages/program.ts";
import type { Player } from "../viewer/controllers/player.ts";
import { Visibility } from "../viewer/controllers/visibility.ts";
import type { Command, Frame } from "../../engine/session/protocol.ts";
import { dismiss, enrol } from "./address.ts";
import { amendAttributes } from "./attributes.ts";
import type { CritterLabElement } from "./critter-lab.ts";
import { castOf, Desk } from "./desk.ts";
import type { LabEventMap } from "./events.ts";
import type { LabMatch } from "./match.ts";
import { Printout } from "./printout.ts";
import { readProject, type Sources } from "./project.ts";
import type { Cast, Failure } from "../executor/protocol.ts";
import { Runner } from "../executor/runner.ts";
import { SourceWatcher } from "./sources.ts";

/** Joins a lab's parts: it opens the project, hands its code to the sandbox, and brings errors back to the desk. */
export class LabController implements ReactiveController {
  readonly host: CritterLabElement;
  readonly printout: Printout = new Printout(() => this.onChange?.());
  desk?: Desk;
  /** The code that the world runs, which may be older than the editor's. */
  running?: { cast: Cast; files: readonly SourceFile[] };
  /** What the world's place says while there is no world. */
  hint = "";
  /** Tells the bench that something has changed, and perhaps which problem to show. */
  onChange?: (problem?: Problem) => void;
  readonly #player: Player;
  readonly #restart: () => void;
  readonly #runner = new Runner(this.printout);
  readonly #visibility: Visibility;
  readonly #sources: SourceWatcher;
  #loading?: Promise<void>;
  /** Counts projects and runs, so that a slow one gives way to a later one. */
  #turn = 0;

  constructor(host: CritterLabElement, player: Player, restart: () => void) {
    (this.host = host).addController(this);
    this.#player = player;
    this.#restart = restart;
    this.#visibility = new Visibility(host);
    this.#sources = new SourceWatcher(host, () => this.notice(true));
  }

  hostConnected(): void {
    enrol(this.host);
  }

  hostDisconnected(): void {
    dismiss(this.host);
    this.#runner.wanted = false;
    this.desk?.project.drafts?.markRunning(false);
  }

  hostUpdated(): void {
    this.#runner.wanted = !!this.#visibility.seen;
  }

  /** The names of the running code's species, unless it is about to be replaced. */
  get species(): string[] | undefined {
    this.notice();
    return this.running?.cast.entrants.flatMap(({ name, program }) => name ?? program.species);
  }

  /** Opens another project, if the attributes now ask for one. `thoroughly` also reads the children and the address. */
  notice(thoroughly = false): void {
    const sources = this.#sources.take(thoroughly);
    if (sources) this.#loading = this.#open(sources, this.host.match);
  }

  /** Resolves once the project's code has been handed to the viewer, or has failed. */
  async loaded(): Promise<void> {
    await this.#sources.parsed;
    await this.host.updateComplete;
    for (let loading; loading !== this.#loading;) await (loading = this.#loading);
  }

  async settled(): Promise<void> {
    await this.loaded();
    await this.#player.pending;
    while (this.#player.goal !== undefined && this.host.isConnected) await new Promise((next) => setTimeout(next, 10));
    await this.host.updateComplete;
  }

  amend(attributes: Record<string, unknown>): Record<string, unknown> {
    return amendAttributes(attributes, this.host.match, this.desk?.project, this.running?.files);
  }

  /** Compiles the editor's code, and restarts the world with it. Resolves with whether it compiled. */
  async run(): Promise<boolean> {
    const { desk } = this, turn = ++this.#turn;
    if (!desk) return false;
    const { files } = desk.workspace, cast = await desk.build(files);
    if (turn !== this.#turn) return false;
    if (cast) {
      if (desk.workspace.edited || desk.project.isShared) desk.project.drafts?.markRunning(true);
      this.running = { cast, files };
      this.#restart();
      return true;
    }
    const problem = desk.problems.find(({ severity }) => severity === "error")!;
    this.hint = "The world starts once the code has no errors.";
    this.#player.report(Object.assign(new Error(problem.message), { problem }));
    this.onChange?.(problem);
    return false;
  }

  async ask(command: Command): Promise<Frame> {
    const { running, desk, host: { match } } = this;
    // A match stops where it was scored, and goes on only if it is asked to once more.
    const end = match && command.live && this.#player.frame!.step < match.steps ? match.steps : Infinity;
    try {
      const frame = await this.#runner.ask(command.goal! > end ? { ...command, goal: end } : command, running?.cast);
      if (frame.step === end) this.host.paused = true;
      if (command.open && running === this.running) desk?.warnOfAbsent(frame.standings, this.species ?? []);
      return frame;
    } catch (error) {
      const { problem } = error as Failure;
      if (problem && running === this.running) {
        this.hint = "The world starts once the code has no errors.";
        desk?.show([problem]);
        this.onChange?.(problem);
      }
      throw error;
    }
  }

  /** Leaves a share link's code for the student's own. */
  leaveLink(): void {
    this.#sources.forgetLink();
    this.notice(true);
  }

  emit<Type extends keyof LabEventMap>(type: Type, detail: LabEventMap[Type]["detail"]): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  async #open(sources: Sources, match?: LabMatch): Promise<void> {
    const turn = ++this.#turn, player = this.#player;
    this.desk?.project.drafts?.markRunning(false);
    this.desk = this.running = undefined;
    this.hint = "";
    player.interrupt();
    try {
      while (player.pending) await player.pending;
      if (turn !== this.#turn) return;
      player.frame = player.problem = undefined;
      this.printout.clear();
      const [cast, project] = match ? [await castOf(match.entrants)] : [, await readProject(this.host, sources)];
      if (turn !== this.#turn) return;
      if (project) await this.#begin(new Desk(project, () => this.onChange?.(), (swapped) => this.#edited(swapped)));
      else {
        this.running = { cast: cast!, files: [] };
        this.#restart();
      }
    } catch (error) {
      if (turn === this.#turn) player.report(error as Error);
    } finally {
      this.onChange?.();
      this.host.requestUpdate();
    }
  }

  async #begin(desk: Desk): Promise<void> {
    const { workspace, project: { drafts, isShared, linkError } } = this.desk = desk;
    if (linkError) workspace.tell({ text: linkError });
    if (isShared) this.host.paused = true;
    this.onChange?.();
    if (!drafts?.crashed) return void await this.run();
    this.hint = "The page closed as this code last ran. Press Run to try it again.";
  }

  #edited(swapped: boolean): void {
    this.emit("lab-change", { files: this.host.files });
    if (swapped) this.run();
  }
}

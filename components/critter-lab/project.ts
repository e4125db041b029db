import type { CheckResult } from "../../engine/classroom/checks/data/mod.ts";
import type { KnownWorld } from "../../engine/classroom/jobs/mod.ts";
import { type Problem, type SourceFile, splitWorld } from "../../engine/languages/mod.ts";
import type { Standing } from "../../engine/session/mod.ts";
import type { Attributes } from "../../engine/text/mod.ts";
import type { Exercise } from "./page/exercise.ts";
import { CheckRun } from "./running/check-run.ts";
import { type Build, compileFiles, findMistakes, problemOf } from "./running/compiler.ts";
import { loadLanguagesOf } from "./running/languages.ts";
import { Sparring } from "./sparring/sparring.ts";
import { CrashGuard } from "./work/crash-guard.ts";
import { DraftStore } from "./work/drafts.ts";
import { sameFiles } from "./work/files.ts";
import { VersionStore } from "./work/versions.ts";
import { Workspace, type WorkspaceChange } from "./work/workspace.ts";

/** The milliseconds without typing after which mistakes are underlined. */
const PAUSE = 900;

/** One exercise as a student works on it: the files, and all that is known to be wrong with them. */
export class Project {
  readonly exercise: Exercise;
  readonly workspace: Workspace;
  readonly crashGuard?: CrashGuard;
  /** From the last run or check. */
  problems: Problem[] = [];
  /** What the editor underlines: those, until the text changes. */
  marks: readonly Problem[] = [];
  checkRun?: CheckRun;
  readonly sparring: Sparring;
  /** The world as it was last known. */
  world?: KnownWorld;
  /** The names of the files whose languages are loaded, and of those among them that define the world. */
  understood: readonly string[] = [];
  worldFiles: readonly string[] = [];
  readonly #onChange: (change: WorkspaceChange) => void;
  #timer?: ReturnType<typeof setTimeout>;

  /** `attributes` gives the lab's, as they are by then. */
  constructor(exercise: Exercise, attributes: () => Attributes, onChange: (change: WorkspaceChange) => void) {
    const { starter, place } = exercise;
    this.exercise = exercise;
    this.crashGuard = place && new CrashGuard(place.lab);
    this.workspace = new Workspace(starter, place && new DraftStore(place), (change) => this.#follow(change));
    this.sparring = new Sparring({
      build: () => this.build(),
      attributes,
      versions: place && new VersionStore(place.lab + (place.link ?? "")),
      onChange: () => onChange("view"),
    });
    this.#onChange = onChange;
  }

  /** Whether the code has changed since the checks began. */
  get areChecksStale(): boolean {
    return !!this.checkRun && !sameFiles(this.checkRun.files, this.workspace.files);
  }

  get isSparringStale(): boolean {
    const { round } = this.sparring;
    return !!round && !sameFiles(round.build.files, this.workspace.files);
  }

  /** Ends all that is under way, as the lab leaves the page or opens another exercise. */
  rest(): void {
    this.crashGuard?.disarm();
    this.sparring.stop();
  }

  show(problems: Problem[]): void {
    clearTimeout(this.#timer);
    this.problems = problems;
    this.marks = problems;
    this.#onChange("view");
  }

  /** `populations` may leave out a species that the student has added. */
  warnOfAbsent(standings: Standing[], own: string[]): void {
    const starter = this.exercise.starter.map(({ text }) => text.toLowerCase()).join();
    const isAdded = (name: string): boolean => own.includes(name) && !starter.includes(`class ${name}`);
    const warnings = standings.filter(({ name, isListed }) => !isListed && isAdded(name)).map(({ name }): Problem => ({
      severity: "warning",
      message: `This world starts with no ${name}. To place some, choose it as the tool under More, and click a cell.`,
    }));
    if (warnings.length) this.show([...this.problems, ...warnings]);
  }

  /**
   * Compiles the editor's files and shows their problems. Gives nothing if there is an error among those.
   * @throws {TextError} if the `rules` attribute is wrong.
   */
  async build(): Promise<Build | undefined> {
    const { files } = this.workspace;
    try {
      await this.#understand(files);
      const { problems, world, build } = await compileFiles(files, this.exercise);
      this.world = world ?? this.world;
      this.show(problems);
      return build;
    } catch (error) {
      if ((error as { option?: string }).option) throw error;
      this.show([problemOf(error)]);
    }
  }

  /** Runs the checks, and shows each result as it comes. Code that does not compile has none. */
  async check(): Promise<CheckResult[]> {
    const run = new CheckRun(this.workspace.files, () => this.#onChange("view"));
    this.checkRun = run;
    this.#onChange("view");
    try {
      const build = await this.build();
      if (build) await run.perform(build, this.exercise.checks);
    } catch (error) {
      this.show([{ severity: "error", message: (error as Error).message }]);
    }
    if (!run.isDone && this.checkRun === run) this.checkRun = undefined;
    this.#onChange("view");
    return run.isDone ? run.results : [];
  }

  #follow(change: WorkspaceChange): void {
    if (change !== "view") clearTimeout(this.#timer);
    if (change === "text") this.#timer = setTimeout(() => this.#underline(), PAUSE);
    if (change === "files") this.checkRun = undefined;
    this.#onChange(change);
  }

  async #understand(files: readonly SourceFile[]): Promise<void> {
    await loadLanguagesOf(files);
    this.understood = files.map(({ name }) => name);
    this.worldFiles = splitWorld(files).world.map(({ name }) => name);
  }

  async #underline(): Promise<void> {
    const { files } = this.workspace;
    // A compiler that cannot be loaded is reported by the next run.
    const isLoaded = await this.#understand(files).then(() => true, () => false);
    if (isLoaded) this.marks = findMistakes(files, this.world?.target);
    this.#onChange("view");
  }
}

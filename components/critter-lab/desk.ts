import {
  type CheckResult,
  compile,
  compileChecks,
  firstError,
  formatProblem,
  needsJava,
  type Problem,
  type Program,
  type SourceFile,
} from "../../engine/languages/mod.ts";
import type { Standing } from "../../engine/session/protocol.ts";
import { java, loadJava } from "./java/loader.ts";
import type { Project } from "./project.ts";
import { runChecks } from "../executor/checks.ts";
import { withGuards } from "../executor/guard.ts";
import type { Cast } from "../executor/protocol.ts";
import { Workspace } from "./workspace.ts";

/** The milliseconds without typing after which mistakes are underlined. */
const PAUSE = 900;

/** What the checks have found so far. */
export interface CheckReport {
  results: CheckResult[];
  /** How many checks there are. Missing until they have been listed. */
  total?: number;
  /** The files that were checked. */
  files: readonly SourceFile[];
  /** If none applies: the species that have checks. */
  checkable?: string[];
}

/** Makes programs ready for the sandbox. */
export async function castOf(entrants: Cast["entrants"]): Promise<Cast> {
  const needsRuntime = entrants.some(({ program }) => program.language === "java");
  return {
    entrants: entrants.map((entrant) => ({ ...entrant, program: withGuards(entrant.program) })),
    javaRuntime: needsRuntime ? (await loadJava()).runtime : undefined,
  };
}

/** One project as it is worked on: its files, and all that is known to be wrong with them. */
export class Desk {
  readonly project: Project;
  readonly workspace: Workspace;
  /** From the last run or check. */
  problems: readonly Problem[] = [];
  /** What the editor underlines: those, until the text changes. */
  marks: readonly Problem[] = [];
  report?: CheckReport;
  readonly #onChange: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(project: Project, onChange: () => void, onEdit: (swapped: boolean) => void) {
    this.project = project;
    this.#onChange = onChange;
    this.workspace = new Workspace(project.starter, project.drafts, (change) => {
      onChange();
      if (change === "view") return;
      clearTimeout(this.#timer);
      if (change === "text") this.#timer = setTimeout(() => this.#underline(), PAUSE);
      else this.report = undefined;
      onEdit(change === "files");
    });
  }

  show(problems: readonly Problem[]): void {
    clearTimeout(this.#timer);
    this.problems = this.marks = problems;
    this.#onChange();
  }

  /** `populations` may leave out a species that the student has added. */
  warnOfAbsent(standings: Standing[], own: string[]): void {
    const starter = this.project.starter.map(({ text }) => text.toLowerCase()).join();
    const isAdded = (name: string): boolean => own.includes(name) && !starter.includes(`class ${name}`);
    const warnings = standings.filter(({ name, isListed }) => !isListed && isAdded(name)).map(({ name }): Problem => ({
      severity: "warning",
      message: `This world starts with no ${name}. To place some, choose it as the tool under More, and click a cell.`,
    }));
    if (warnings.length) this.show([...this.problems, ...warnings]);
  }

  /** Compiles the files and shows their problems. Gives nothing if there is an error among those. */
  async build(files: readonly SourceFile[]): Promise<Cast | undefined> {
    // A verdict on other code would mislead.
    if (this.report?.files !== files) this.report = undefined;
    try {
      const program = await this.#compile(files);
      this.show(program.problems);
      if (!firstError(program)) return await castOf([{ program }]);
    } catch (error) {
      this.show([{ severity: "error", message: (error as Error).message }]);
    }
  }

  /** Runs the checks, and shows each result as it comes. Code that does not compile has none. */
  async check(): Promise<CheckResult[]> {
    const { checks: files, rules } = this.project,
      report: CheckReport = this.report = { results: [], files: this.workspace.files };
    try {
      const cast = await this.build(this.workspace.files);
      const checks = files.length ? compileChecks(files, rules) : undefined, fault = checks && firstError(checks);
      if (fault) throw new Error(`This exercise's checks have a mistake. ${formatProblem(fault)}`);
      if (cast) await runChecks(cast, checks, report, this.#onChange);
    } catch (error) {
      this.show([{ severity: "error", message: (error as Error).message }]);
    }
    if (report.total === undefined && this.report === report) this.report = undefined;
    this.#onChange();
    return report.results;
  }

  async #compile(files: readonly SourceFile[]): Promise<Program> {
    if (needsJava(files)) await loadJava();
    return compile(files, this.project.rules, { java: java.loaded?.compileJava });
  }

  async #underline(): Promise<void> {
    this.marks = await this.#compile(this.workspace.files).then(({ problems }) => problems, () => []);
    this.#onChange();
  }
}

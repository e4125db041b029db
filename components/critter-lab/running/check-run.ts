import type { CheckPlan, CheckResult } from "../../../engine/classroom/checks/data/mod.ts";
import { checkProgram, type KnownWorld, listCheckTitles } from "../../../engine/classroom/jobs/mod.ts";
import { compileChecks, firstError, formatProblem, type SourceFile } from "../../../engine/languages/mod.ts";
import type { Build } from "./compiler.ts";
import { questionExecutor } from "./executors.ts";
import { Printout } from "./printout.ts";

const FAULTY_CHECKS = "This exercise's checks have a mistake.";

/** One pass of the checks over one state of the code, with what it has found so far. */
export class CheckRun {
  /** The files that are checked. */
  readonly files: readonly SourceFile[];
  readonly printout: Printout;
  results: CheckResult[] = [];
  /** How many checks there are, once they have been listed. */
  total?: number;
  /** If none applies: the species that have checks. */
  checkable: string[] = [];
  isDone = false;
  readonly #onChange: () => void;

  constructor(files: readonly SourceFile[], onChange: () => void) {
    this.files = files;
    this.printout = new Printout(onChange);
    this.#onChange = onChange;
  }

  /**
   * Runs the instructor's checks, or else the stock ones.
   * @throws {Error} if the checks themselves are at fault.
   */
  async perform({ world, program }: Build, checkFiles: readonly SourceFile[]): Promise<void> {
    const plan = readPlan(checkFiles, world);
    this.results = await checkProgram(questionExecutor(), world, program, plan, {
      onPrint: (text, step) => this.printout.print(text, step),
      onTitles: (titles) => {
        this.total = titles.length;
        this.#onChange();
      },
      onResult: (result) => {
        this.results.push(result);
        this.#onChange();
      },
    });
    if (!this.total) {
      const titles = await listCheckTitles(questionExecutor(), world, program, { species: world.profile.species });
      this.checkable = [...new Set(titles.map(({ species }) => species))];
    }
    this.isDone = true;
    this.#onChange();
  }
}

/** A JSON file among the checks is a plan, as `assignment publish` writes it. The others are hand-written checks. */
function readPlan(files: readonly SourceFile[], { target }: KnownWorld): CheckPlan {
  const planFile = files.find(({ name }) => /\.json$/i.test(name));
  const plan = planFile ? parsePlan(planFile) : {};
  const written = files.filter((file) => file !== planFile);
  if (!written.length) return plan;
  const checks = compileChecks(written, target);
  const error = firstError(checks);
  if (error) throw new Error(`${FAULTY_CHECKS} ${formatProblem(error)}`);
  return { ...plan, checks };
}

function parsePlan({ name, text }: SourceFile): CheckPlan {
  try {
    return { ...JSON.parse(text), checks: undefined };
  } catch {
    throw new Error(`${FAULTY_CHECKS} ${name} is not JSON.`);
  }
}

/** The built files that the command needs. A package has them at hand, and a checkout makes them on demand. */
export interface Assets {
  /** The path of the script that the sandbox runs. */
  sandbox(): Promise<string>;
  /** The paths of any files of `dist/`. */
  built(...names: string[]): Promise<string[]>;
}

export const SANDBOX_SCRIPT = "cli-sandbox.js";
export const RESULTS_SCRIPT = "cli-results.js";
export const LAB_SCRIPT = "critter-lab.min.js";
/** The lab looks for its Java support beside itself. */
export const LAB_SCRIPTS = [LAB_SCRIPT, "critter-lab-java.min.js"];

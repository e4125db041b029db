import { LANGUAGES } from "../../engine/languages/mod.ts";

/** The built files that the command needs. A package has them at hand, and a checkout makes them on demand. */
export interface Assets {
  /** The path of the script that the sandbox runs. */
  sandbox(): Promise<string>;
  /** The paths of any files of `dist/`. */
  built(...names: string[]): Promise<string[]>;
}

export const SANDBOX_SCRIPT = "cli-sandbox.js";
export const RESULTS_SCRIPT = "cli-results.js";
/** The lab, and the scripts of the languages that it looks for beside itself. */
export const LAB_SCRIPTS = [
  "critter-lab.min.js",
  ...LANGUAGES.filter(({ isLazy }) => isLazy).map(({ name }) => `critter-lab-${name}.min.js`),
];

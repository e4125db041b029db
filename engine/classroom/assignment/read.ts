import type { SourceFile } from "../../languages/program/mod.ts";
import { parseProfile, STOCK_PROFILES, toNumber } from "../../text/mod.ts";
import { Failure } from "../executor/mod.ts";
import { type Located, refuseWord, type Scheme } from "../grading/mod.ts";
import type { Entry } from "../submissions/mod.ts";
import { AssignmentFolder } from "./folder.ts";
import { checkFlags, checkKeys, OWN_KEYS } from "./keys.ts";
import { parseSettings, type Setting, SETTINGS_FILE } from "./settings.ts";
import { readStructure } from "./structure.ts";

/** An assignment's folder, read. `openAssignment` checks the settings that only its world can judge. */
export interface Assignment extends Scheme {
  title?: string;
  /** A stock world's name, or the files that define the instructor's own. */
  world: string | SourceFile[];
  /** The settings that are flags of a command, as they would be typed: the world's, the tournament's and the limits. */
  flags: Map<string, Located<string>>;
  solution: SourceFile[];
  starter: SourceFile[];
  /** Code that students get and do not edit: the instructor's bystanders. */
  support: SourceFile[];
  /** In Markdown. */
  handout?: string;
  folder: AssignmentFolder;
}

/** Hand-written checks in a folder or a file of this name are never published. */
const HIDDEN_CHECKS = /^hidden\b/i;

/**
 * Reads an assignment from its folder, or from a zip archive of that.
 * @throws {Failure} with the line of `assignment.yaml` that is at fault.
 */
export async function readAssignment(entry: Entry): Promise<Assignment> {
  const folder = await AssignmentFolder.open(entry);
  const settings = parseSettings(await folder.settings());
  if (!settings.size) {
    throw new Failure(`${SETTINGS_FILE} is empty. It should at least name a world, as in "rules: zoo"`);
  }
  const flags = await readFlags(folder, settings);
  const world = await readRules(folder, settings);
  if (typeof world === "string") checkKeys(flags, parseProfile({ rules: world }));
  checkFlags(flags);
  const checks = await readSources(folder, "checks", settings);
  const alsoRight: SourceFile[][] = [];
  for (const name of await folder.foldersIn("also-right")) alsoRight.push(await folder.sources(`also-right/${name}`));
  return {
    title: settings.get("title")?.text || undefined,
    world,
    flags,
    species: readNames(settings.get("species")),
    stock: readNames(settings.get("stock")),
    entry: settings.get("entry")?.text.toLowerCase() || undefined,
    structure: readStructure(settings.get("structure"), settings.get("own")),
    points: readPoints(settings.get("points")),
    hidden: settings.get("hidden")?.list(),
    solution: await readSources(folder, "solution", settings),
    alsoRight,
    checks: checks.filter(({ name }) => !HIDDEN_CHECKS.test(name)),
    hiddenChecks: checks.filter(({ name }) => HIDDEN_CHECKS.test(name)),
    starter: await readSources(folder, "starter", settings),
    support: await readSources(folder, "support", settings),
    handout: await folder.text("handout.md"),
    folder,
  };
}

async function readFlags(folder: AssignmentFolder, settings: Map<string, Setting>): Promise<Assignment["flags"]> {
  const flags: Assignment["flags"] = new Map();
  for (const [key, { text, where }] of settings) {
    if (!OWN_KEYS.includes(key)) flags.set(key, { value: text, where });
  }
  const map = flags.get("map");
  if (map && /\w/.test(map.value)) {
    map.value = await folder.text(map.value) ??
      settings.get("map")!.fail(`there is no file ${map.value} in the folder`);
  }
  return flags;
}

async function readRules(folder: AssignmentFolder, settings: Map<string, Setting>): Promise<Assignment["world"]> {
  const rules = settings.get("rules");
  const names = STOCK_PROFILES.map(({ name }) => name);
  if (!rules?.text) return names[0];
  if (names.includes(rules.text.toLowerCase())) return rules.text.toLowerCase();
  const files = await folder.sources(rules.text);
  if (files.length) return files;
  refuseWord({ value: rules.text, where: rules.where }, "a stock world, or a file in the folder", names);
}

/** The files of `starter/` and the like, or of the file or folder that the setting of that name gives instead. */
async function readSources(
  folder: AssignmentFolder,
  key: string,
  settings: Map<string, Setting>,
): Promise<SourceFile[]> {
  const setting = settings.get(key);
  const files = await folder.sources(setting?.text || key);
  if (setting?.text && !files.length) setting.fail(`there is no code at ${setting.text} in the folder`);
  return files;
}

function readNames(setting?: Setting): Located<string>[] | undefined {
  return setting?.list().flatMap(({ value, where }) => value.split(/\s+/).map((name) => ({ value: name, where })));
}

function readPoints(setting?: Setting): Scheme["points"] {
  return Array.from(setting?.table() ?? [], ([value, amount]) => {
    const points = toNumber(amount.text.replace(/^(\d+),(\d\d?)$/, "$1.$2"));
    if (typeof points === "number" && points >= 0 && points < Infinity) return { value, where: amount.where, points };
    return amount.fail(`the points of ${value} must be a number such as 10 or 2.5, not "${amount.text}"`);
  });
}

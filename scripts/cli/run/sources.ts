import { existsSync } from "node:fs";
import { relative } from "node:path";
import process from "node:process";
import type { Executor } from "../../../engine/classroom/executor/mod.ts";
import { compileAll, findWorld, type KnownWorld, type Sources } from "../../../engine/classroom/jobs/mod.ts";
import { isLabLink, readLabLink } from "../../../engine/classroom/lab/mod.ts";
import { isFolder } from "../../../engine/classroom/submissions/mod.ts";
import { dialectOf, formatProblem, type Program, type SourceFile } from "../../../engine/languages/mod.ts";
import {
  type Attributes,
  kebab,
  parseWorld,
  type Start,
  STOCK_PROFILES,
  WORLD_OPTIONS,
} from "../../../engine/text/mod.ts";
import { Failure, UsageError } from "../errors.ts";
import { readText } from "../flags.ts";
import { printable } from "../output/text.ts";
import { entryAt } from "../submissions/disk.ts";
import { isWorldFile, readCode, readWorld } from "../world.ts";
import type { RunFlags } from "./plan.ts";

/** The code and the run that the arguments name. */
export interface Inputs {
  /** A stock world's name, or a path. A world that the sources define comes first. */
  rules?: string;
  sources: Sources[];
  record?: Start;
  /** From a lab's link whose code had not run. */
  attributes?: Attributes;
}

const RECORD_FILE = /\.(json|txt)$/i;
const LINK = /^\w+:\/\/|^c?\d+\.[\w-]{20}/;
const REPLAYED = [...WORLD_OPTIONS.filter((name) => name !== "replay" && name !== "rules"), "vary"];

/** A link or a record's file among the paths is taken as `--replay`. */
export async function readInputs(paths: string[], flags: RunFlags): Promise<Inputs> {
  const isReplay = (path: string): boolean => RECORD_FILE.test(path) || LINK.test(path) && !existsSync(path);
  const [replay, another] = [...flags.replay === undefined ? [] : [flags.replay], ...paths.filter(isReplay)];
  if (another) throw new UsageError("give one link or record at a time");
  const sources = await readSources(paths.filter((path) => !isReplay(path)));
  if (replay === undefined) return { rules: flags.rules, sources };
  const inputs = await readReplay(replay);
  const clash = [...REPLAYED, ...flags.flagNames?.strange ?? []].find((name) => isGiven(flags, name));
  if (clash && inputs.record) {
    throw new UsageError(`--${kebab(clash)} cannot be used with a replay, which has its own options`);
  }
  const rules = isWorldFile(flags.rules) ? flags.rules : inputs.rules;
  if (
    !isWorldFile(rules) && !sources.length && !inputs.sources.length &&
    !STOCK_PROFILES.some(({ name }) => name === rules)
  ) {
    throw new UsageError(`this is a run of the world "${rules}"; give its code with --rules FILE`);
  }
  return { ...inputs, rules, sources: [...inputs.sources, ...sources] };
}

function isGiven(flags: RunFlags, name: string): boolean {
  return Object.entries(flags).some(([key, value]) => kebab(key) === kebab(name) && value !== undefined);
}

async function readReplay(replay: string): Promise<Inputs> {
  const text = existsSync(replay) || RECORD_FILE.test(replay) ? readText(replay) : replay;
  if (!text.trim()) throw new UsageError("the replay is empty");
  if (!isLabLink(text)) {
    const record = parseWorld({ replay: text }, [], STOCK_PROFILES[0]);
    return { rules: record.rules, record, sources: [] };
  }
  const { rules, files, support, attributes, record } = await readLabLink(text);
  return { rules, record, attributes, sources: byLanguage([...support, ...files]) };
}

/** Each folder or archive is a program. Single files make one program for each language, so that they can share code. */
async function readSources(paths: string[]): Promise<Sources[]> {
  const projects: Sources[] = [];
  const singles: SourceFile[] = [];
  for (const path of new Set(paths.map((each) => relative("", each) || "."))) {
    const files = await readCode(path);
    if (isFolder(entryAt(path)) || !dialectOf(path)) projects.push({ files, as: "project" });
    else singles.push({ ...files[0], name: path.replaceAll("\\", "/") });
  }
  return [...byLanguage(singles), ...projects];
}

function byLanguage(files: SourceFile[]): Sources[] {
  const languageOf = ({ name }: SourceFile): unknown => dialectOf(name)?.language;
  const languages = new Set(files.map(languageOf));
  return [...languages].map((language) => ({
    files: files.filter((file) => languageOf(file) === language),
    as: "files",
  }));
}

/** @throws {Failure} with every error, if there is one. Warnings go to standard error. */
export async function compileInputs(
  executor: Executor,
  inputs: Inputs,
): Promise<{ world: KnownWorld; programs: Program[] }> {
  const { world, sources } = await takeWorld(executor, inputs);
  const compiled = await compileAll(executor, world, sources);
  const faults = compiled.flatMap(({ fault }) => fault ?? []);
  if (faults.length) throw new Failure(faults.join("\n"));
  const programs = compiled.map(({ program }) => program!);
  // The world's own species would take the place of one that was left out.
  const missed = programs.flatMap(({ broken = [] }) => broken).filter(({ species }) =>
    world.profile.species.includes(species!)
  );
  if (missed.length) throw new Failure(missed.map(formatProblem).join("\n"));
  const names = programs.flatMap(({ species }) => species);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) throw new Failure(`there are two species named ${twice}; rename one`);
  for (const problem of programs.flatMap(({ problems }) => problems)) {
    process.stderr.write(`warning: ${printable(formatProblem(problem))}\n`);
  }
  return { world, programs };
}

/** The world, and the sources that are no part of it. */
async function takeWorld(
  executor: Executor,
  { rules, sources }: Inputs,
): Promise<{ world: KnownWorld; sources: Sources[] }> {
  if (isWorldFile(rules)) {
    const { world, rest } = await findWorld(executor, await readCode(rules));
    if (!world) throw new Failure(`there is no call of defineWorld in ${rules}`);
    return { world, sources: [...byLanguage(rest), ...sources] };
  }
  for (const source of sources) {
    const { world, rest } = await findWorld(executor, source.files);
    if (world) return { world, sources: [...sources.filter((other) => other !== source), ...byLanguage(rest)] };
  }
  return { world: await readWorld(executor, { rules }), sources };
}

import { existsSync } from "node:fs";
import { relative } from "node:path";
import process from "node:process";
import { isLabLink, readLabLink } from "../../../components/critter-lab/link.ts";
import { formatProblem, type Program } from "../../../engine/languages/program.ts";
import { type RunRecord, worlds } from "../../../engine/mod.ts";
import { kebab, parseWorld, WORLD_OPTIONS } from "../../../engine/text/mod.ts";
import { Failure, UsageError } from "../errors.ts";
import { readText } from "../flags.ts";
import { printable } from "../output/text.ts";
import { compileAll, type Source } from "../pool/compile.ts";
import type { Pool } from "../pool/pool.ts";
import { isFolder, readSubmission } from "../submissions/read.ts";
import type { RunFlags } from "./plan.ts";

const RECORD_FILE = /\.(json|txt)$/i, LINK = /^\w+:\/\/|^c?\d+\.[\w-]{20}/;
const REPLAYED = [...WORLD_OPTIONS.filter((name) => name !== "replay" && name !== "rules"), "vary"];

/** The code and the record that the arguments name. A link or a record's file among them is taken as `--replay`. */
export function readInputs(paths: string[], flags: RunFlags): { rules: string; sources: Source[]; record?: RunRecord } {
  const isReplay = (path: string): boolean => RECORD_FILE.test(path) || LINK.test(path) && !existsSync(path);
  const [replay, another] = [...flags.replay === undefined ? [] : [flags.replay], ...paths.filter(isReplay)];
  if (another) throw new UsageError("give one link or record at a time");
  const sources = readSources(paths.filter((path) => !isReplay(path)));
  if (replay === undefined) return { rules: parseWorld({ rules: flags.rules }).rules, sources };
  const clash = REPLAYED.find((name) => Reflect.get(flags, name) !== undefined);
  if (clash) throw new UsageError(`--${kebab(clash)} cannot be used with a replay, which has its own options`);
  const text = existsSync(replay) || RECORD_FILE.test(replay) ? readText(replay) : replay;
  if (!text.trim()) throw new UsageError("the replay is empty");
  const { record, files } = isLabLink(text.replace(/\s/g, ""))
    ? readLabLink(text)
    : { record: parseWorld({ replay: text }) as RunRecord, files: undefined };
  return { rules: record.rules, record, sources: files ? [{ files, as: "files" }, ...sources] : sources };
}

/** Each folder or archive is a program. Single files make one program for each language, so that they can share code. */
function readSources(paths: string[]): Source[] {
  const projects: Source[] = [],
    scripts: Source = { files: [], as: "files" },
    java: Source = { files: [], as: "files" };
  for (const path of new Set(paths.map((path) => relative("", path) || "."))) {
    const isProject = isFolder(path) || /\.zip$/i.test(path), { files, fault } = readSubmission(path);
    if (fault) throw new Failure(`${path}: ${fault}`);
    if (isProject) projects.push({ files, as: "project" });
    else (/\.java$/i.test(path) ? java : scripts).files.push({ ...files[0], name: path.replaceAll("\\", "/") });
  }
  return [scripts, java, ...projects].filter(({ files }) => files.length);
}

/** @throws {Failure} with every error, if there is one. Warnings go to standard error. */
export async function compileSources(pool: Pool, rules: string, sources: Source[]): Promise<Program[]> {
  const compiled = await compileAll(pool, rules, sources), faults = compiled.flatMap(({ fault }) => fault ?? []);
  if (faults.length) throw new Failure(faults.join("\n"));
  const programs = compiled.map(({ program }) => program!), names = programs.flatMap(({ species }) => species);
  // The stock species would take the place of one that was left out.
  const missed = programs.flatMap(({ broken = [] }) => broken)
    .filter(({ species }) => Object.hasOwn(worlds[rules].description.species, species!));
  if (missed.length) throw new Failure(missed.map(formatProblem).join("\n"));
  const twice = names.find((name, i) => names.indexOf(name) < i);
  if (twice) throw new Failure(`there are two species named ${twice}; rename one`);
  for (const problem of programs.flatMap(({ problems }) => problems)) {
    process.stderr.write(`warning: ${printable(formatProblem(problem))}\n`);
  }
  return programs;
}

// The results site, as the flags ask for it.
import type { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import process from "node:process";
import { DATA_FOLDER, resultsSite, type SiteOptions } from "../../../components/results/site/mod.ts";
import type { Executor } from "../../../engine/classroom/executor/mod.ts";
import { printable } from "../../../engine/classroom/report/mod.ts";
import type { OutputFiles, Submission } from "../../../engine/classroom/submissions/mod.ts";
import { readAliases, recordMatch, type Results } from "../../../engine/classroom/tournament/mod.ts";
import { type Assets, LAB_SCRIPTS, RESULTS_SCRIPT } from "../assets.ts";
import { attempt } from "../errors.ts";

const LICENSES = "licenses.txt";

export interface SiteFlags {
  title?: string;
  aliases?: string;
  withCode?: boolean;
  withDetails?: boolean;
  siteSize?: number;
}

/** Makes the site's files from a tournament's results. */
export type SiteMaker = (executor: Executor, results: Results) => Promise<OutputFiles>;

/** Reads all that the site needs, so that a mistake shows before the first match. */
export async function prepareSite(flags: SiteFlags, submissions: Submission[], assets: Assets): Promise<SiteMaker> {
  const { title, withCode, withDetails, siteSize: megabytes } = flags;
  const aliases = flags.aliases === undefined ? undefined : aliasesAt(flags.aliases, submissions);
  const [licenses, script, lab, ...besideLab] = await assets.built(
    LICENSES,
    RESULTS_SCRIPT,
    ...withCode ? LAB_SCRIPTS : [],
  );
  const scripts = {
    results: read(script).toString(),
    lab: lab && read(lab).toString(),
    besideLab: Object.fromEntries(besideLab.map((path) => [basename(path), read(path).toString()])),
  };
  return async (executor, results) => {
    const record: SiteOptions["record"] = (match, stage) => recordMatch(executor, results, match, stage);
    const options = { title, aliases, withCode, withDetails, megabytes, scripts, record };
    const files: OutputFiles = new Map([[`${DATA_FOLDER}/${LICENSES}`, read(licenses)]]);
    for await (const { path, text } of resultsSite(results, options)) files.set(path, text);
    return files;
  };
}

/** Where the site is, and which of the folder's files make it. */
export function describeSite(out: string, { withCode }: SiteFlags): string {
  const code = withCode ? "They hold the code of each entered species." : "They hold no code.";
  return `Open ${join(out, "index.html")} to watch, or present.html for the projector.\n` +
    `To publish, copy only those two and ${DATA_FOLDER}/. ${code} The other files are for staff.\n`;
}

function aliasesAt(path: string, submissions: Submission[]): Record<string, string> {
  const { aliases, strangers } = readAliases(read(path), submissions);
  if (strangers.length) process.stderr.write(printable(`${path}: there is no submission of ${strangers.join("; ")}\n`));
  return aliases;
}

function read(path: string): Buffer {
  return attempt("read", path, () => readFileSync(path));
}

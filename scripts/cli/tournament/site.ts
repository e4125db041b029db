// The results site, as the flags ask for it.
import type { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import process from "node:process";
import { DATA_FOLDER, type SiteOptions } from "../../../components/results/site/mod.ts";
import { printable } from "../../../engine/classroom/report/mod.ts";
import type { Submission } from "../../../engine/classroom/submissions/mod.ts";
import { readAliases } from "../../../engine/classroom/tournament/mod.ts";
import { type Assets, LAB_SCRIPTS, RESULTS_SCRIPT } from "../assets.ts";
import { attempt } from "../errors.ts";

export interface SiteFlags {
  title?: string;
  aliases?: string;
  withCode?: boolean;
  withDetails?: boolean;
  siteSize?: number;
}

/** Reads all that the site needs, so that a mistake shows before the first match. */
export async function readSiteOptions(
  flags: SiteFlags,
  submissions: Submission[],
  assets: Assets,
): Promise<Omit<SiteOptions, "record">> {
  const { title, withCode, withDetails, siteSize: megabytes } = flags;
  const aliases = flags.aliases === undefined ? undefined : aliasesAt(flags.aliases, submissions);
  const [results, lab, ...besideLab] = await assets.built(RESULTS_SCRIPT, ...withCode ? LAB_SCRIPTS : []);
  const scripts = {
    results: read(results).toString(),
    lab: lab && read(lab).toString(),
    besideLab: Object.fromEntries(besideLab.map((path) => [basename(path), read(path).toString()])),
  };
  return { title, aliases, withCode, withDetails, megabytes, scripts };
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

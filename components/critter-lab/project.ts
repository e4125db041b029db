// Works out what a lab is to show, from its attributes, its children and the page's address.
import type { SourceFile } from "../../engine/languages/program.ts";
import { starterOf } from "../../engine/languages/starters.ts";
import { oneOf } from "../../engine/core/errors.ts";
import { hashText } from "../../engine/core/hash.ts";
import type { RunRecord } from "../../engine/mod.ts";
import { decodeReplay, parseWorld } from "../../engine/text/mod.ts";
import { claimName } from "./address.ts";
import { Drafts } from "./drafts.ts";
import { ENDINGS, fetchFiles, languageName, splitUrls, tidy } from "./files.ts";
import { loadJava } from "./java/loader.ts";
import { isLabLink, type LabLink, readLabLink } from "./link.ts";

/** All that decides a lab's project, as plain data. */
export interface Sources {
  rules: unknown;
  replay: unknown;
  language?: string | null;
  /** Files that are at hand, and URLs of more. */
  starter: readonly SourceFile[];
  src?: string | null;
  inlineChecks: readonly SourceFile[];
  checks?: string | null;
  /** A share link from the page's address. */
  link?: string;
  /** The name that the page gave the lab. */
  name: string;
  keepsDrafts: boolean;
}

export interface Project {
  rules: string;
  starter: SourceFile[];
  /** Whether the starter is the lab's own sample, which a file that is opened replaces. */
  isSample: boolean;
  checks: SourceFile[];
  /** The recorded run of the starter's code. */
  record?: RunRecord;
  /** Whether the starter came with a share link, or else why the link could not be read. */
  isShared: boolean;
  linkError?: string;
  drafts?: Drafts;
}

/** @throws {Error} with `option` and `example`, if an attribute is wrong. */
export async function readProject(lab: Element, sources: Sources): Promise<Project> {
  const { replay, src, name } = sources;
  let shared: LabLink | undefined, linkError: string | undefined;
  try {
    if (sources.link) shared = readLabLink(sources.link);
  } catch (error) {
    linkError = `The link could not be opened: ${(error as Error).message}.`;
  }
  const given: Partial<LabLink> = await blame(
    "replay",
    "c1.eJyL…",
    () => isLabLink(replay) ? readLabLink(replay) : replay ? { record: decodeReplay(replay) } : {},
  );
  const { record } = shared ?? given, rules = record?.rules ?? parseWorld({ rules: sources.rules }).rules;
  const language = shared ? languageName(shared.files) : await blame("language", "java", () => readLanguage(sources));
  // Before anything is fetched, so that labs that are alike get their numbers in the page's order.
  const fileNames = given.files?.map(({ name }) => name) ??
    [...sources.starter.map(({ name }) => name), ...splitUrls(src)];
  const draftName = claimName(lab, [name, rules, ...fileNames.length ? name ? [] : fileNames : [language]]);

  const checks = [...sources.inlineChecks, ...await blame("checks", "checks.js", () => fetchFiles(sources.checks))];
  const files = (shared ?? given).files ??
    await (fileNames.length
      ? blame("src", "Rabbit.ts Fox.ts", () => ownFiles(sources))
      : blame("language", "javascript", () => sample(rules, language)));
  const starter = files.map(tidy), hash = fingerprint(starter), isShared = !!shared;
  const drafts = sources.keepsDrafts
    ? new Drafts({ lab: draftName, starter: hash, query: location.search, link: shared && hash })
    : undefined;
  return { rules, starter, isSample: !isShared && !fileNames.length, checks, record, isShared, linkError, drafts };
}

function readLanguage({ language }: Sources): string {
  const names = Object.keys(ENDINGS);
  return names[oneOf("language", `${language || names[0]}`.replace(/[\s“”‘’]/g, "").toLowerCase(), names)];
}

async function ownFiles({ starter, src }: Sources): Promise<SourceFile[]> {
  const files = [...starter, ...await fetchFiles(src)];
  const twin = files.find(({ name }, index) => files.findIndex((file) => file.name === name) < index);
  if (twin) throw new Error(`two files are named ${twin.name}`);
  return files;
}

async function sample(rules: string, language: string): Promise<SourceFile[]> {
  const file = language === "java" ? (await loadJava()).javaStarters[rules] : starterOf(rules);
  if (!file) throw new Error(`the ${rules} has no Java interface`);
  return [{ name: file.name.replace(/\.\w+$/, ENDINGS[language]), text: file.text }];
}

async function blame<Result>(option: string, example: string, work: () => Result): Promise<Awaited<Result>> {
  try {
    return await work();
  } catch (error) {
    throw Object.assign(error as Error, { option, example });
  }
}

function fingerprint(files: SourceFile[]): string {
  return (hashText(JSON.stringify(files.map(({ name, text }) => [name, text])), 0) >>> 0).toString(36);
}

// Works out what a lab is to show, from its attributes, its children and the page's address.
import { fingerprint, isLabLink, type LabLink, readLabLink } from "../../../engine/classroom/lab/mod.ts";
import { type Dialect, dialectNamed, dialectOf, DIALECTS, type SourceFile } from "../../../engine/languages/mod.ts";
import type { RunRecord } from "../../../engine/mod.ts";
import { type Attributes, decodeReplay, parseRules, readAttribute } from "../../../engine/text/mod.ts";
import { sampleFor } from "../running/compiler.ts";
import type { DraftPlace } from "../work/drafts.ts";
import { tidy } from "../work/files.ts";
import { claimName } from "./address.ts";
import type { InlineFiles } from "./children.ts";
import type { Choice } from "./choice.ts";
import { fetchFiles, splitUrls } from "./fetch.ts";

const UNTYPED_CHILD = 'A <script> in this lab has no type. Give it type="text/critter". If the site strips that, as ' +
  "MkDocs Material's instant navigation does, load the lab's script on every page, or use <template data-critter>.";

/** All that decides a lab's exercise, as plain data. */
export interface ExerciseSources {
  attributes: {
    rules: unknown;
    replay: unknown;
    language?: string | null;
    src?: string | null;
    checks?: string | null;
  };
  inline: InlineFiles;
  /** A share link from the page's address. */
  link?: string;
  /** The name that the page gave the lab. */
  name: string;
  keepsDrafts: boolean;
  hasPicker: boolean;
}

/** What a student is given to work on. */
export interface Exercise {
  /** The stock world that it is in, unless a file defines another. */
  rules: string;
  dialect: Dialect;
  starter: readonly SourceFile[];
  /** Whether the starter is the lab's own sample, one of the page's, or the code of a link in the address. */
  origin: "sample" | "page" | "link";
  checks: readonly SourceFile[];
  /** The instructor's code that runs beside the student's: a world, or bystanders. */
  support: readonly SourceFile[];
  /** The recorded run of the starter's code. */
  record?: RunRecord;
  /** How a link's world is set up, in place of the lab's own attributes. */
  attributes?: Attributes;
  /** Why the link in the address could not be read. */
  linkError?: string;
  /** Whether the page sets an exercise of its own, to go back to from a link. */
  hasOwn: boolean;
  /** Left out where no drafts are kept. */
  place?: DraftPlace;
}

/** @throws {Error} with `option` and `example`, if an attribute is wrong. */
export async function readExercise(lab: Element, sources: ExerciseSources): Promise<Exercise> {
  const { attributes, inline, name } = sources;
  if (inline.hasUntyped) throw new Error(UNTYPED_CHILD);
  const { shared, linkError } = await readAddress(sources.link);
  const tagged = await blaming("replay", "c2.eJyL…", () => readReplay(attributes.replay));
  const link = shared ?? tagged;
  const rules = link.rules ?? parseRules({ rules: attributes.rules });
  const dialect = shared ? dialectOfFiles(shared.files) : await blaming("language", "java", () => readDialect(sources));
  const fileNames = tagged.files?.map((file) => file.name) ?? ownFileNames(sources);
  const hasFiles = fileNames.length > 0;
  // Before anything is fetched, so that labs that are alike get their numbers in the page's order.
  const marks = !hasFiles ? [dialect.name] : name ? [] : fileNames;
  const draftName = claimName(lab, [name, rules, ...marks]);

  const ownChecks = [...inline.checks, ...await blaming("checks", "checks.js", () => fetchFiles(attributes.checks))];
  // A link's checks could be forged, so they count only where the page sets no exercise.
  const setsExercise = ownFileNames(sources).length + ownChecks.length + inline.support.length > 0;
  const checks = (setsExercise ? ownChecks : link.checks ?? []).map(tidy);
  const support = (setsExercise ? inline.support : link.support ?? []).map(tidy);
  const files = link.files ?? await (hasFiles ? ownFiles(sources) : sampleFor({ rules, support }, dialect));
  const starter = files.map(tidy);
  const hash = fingerprint(starter);
  return {
    rules,
    dialect,
    starter,
    origin: shared ? "link" : hasFiles ? "page" : "sample",
    checks,
    support,
    record: link.record,
    attributes: link.attributes,
    linkError,
    hasOwn: hasFiles || sources.hasPicker || !!attributes.rules,
    place: sources.keepsDrafts
      ? { lab: draftName, starter: hash, query: location.search, link: shared && hash }
      : undefined,
  };
}

export function choiceOf({ rules, dialect }: Exercise): Choice {
  return { rules, language: dialect.name };
}

/** The dialect of the first of these files. */
export function dialectOfFiles([{ name }]: readonly SourceFile[]): Dialect {
  return dialectOf(name) ?? DIALECTS[0];
}

async function readAddress(link?: string): Promise<{ shared?: LabLink; linkError?: string }> {
  try {
    return link ? { shared: await readLabLink(link) } : {};
  } catch (error) {
    return { linkError: `The link could not be opened: ${(error as Error).message}.` };
  }
}

/** The `replay` attribute holds a lab's link, or only a run for the page's own code. */
async function readReplay(replay: unknown): Promise<Partial<LabLink>> {
  if (isLabLink(replay)) return await readLabLink(replay);
  if (!replay) return {};
  const record = decodeReplay(replay);
  return { rules: record.rules, record };
}

function readDialect({ attributes }: ExerciseSources): Dialect {
  return dialectNamed(`${readAttribute(attributes, "language") || DIALECTS[0].name}`.toLowerCase());
}

function ownFileNames({ inline, attributes }: ExerciseSources): string[] {
  return [...inline.starter.map(({ name, src }) => src ?? name), ...splitUrls(attributes.src)];
}

function ownFiles({ inline, attributes }: ExerciseSources): Promise<SourceFile[]> {
  return blaming("src", "Rabbit.ts Fox.ts", async () => {
    const files = [...inline.starter, ...await fetchFiles(attributes.src)];
    const twin = files.find(({ name }, index) => files.findIndex((file) => file.name === name) < index);
    if (twin) throw new Error(`two files are named ${twin.name}`);
    return files;
  });
}

/** Lays whatever `work` throws to an attribute. */
async function blaming<Result>(option: string, example: string, work: () => Result): Promise<Awaited<Result>> {
  try {
    return await work();
  } catch (error) {
    throw Object.assign(error as Error, { option, example });
  }
}

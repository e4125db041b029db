import { formatProblem, intendedSpecies, type Program, type SourceFile } from "../../languages/program/mod.ts";
import { courses } from "../../worlds/courses.ts";
import { type Executor, UsageError, type Watch } from "../executor/mod.ts";
import { type CompiledSubmission, compileSubmissions } from "../grading/mod.ts";
import { compileAll, type KnownWorld } from "../jobs/mod.ts";
import { compareText, type Submission } from "../submissions/mod.ts";
import { digest } from "./digest.ts";

/** What is known of a submission, whether it plays or not. */
interface Applicant extends Pick<Submission, "name" | "student"> {
  /** All its species, of which one may be chosen. */
  candidates: string[];
}

/** A submission that plays. */
export interface Entrant extends Applicant {
  /** It holds only the entered species, and what that needs. */
  program: Program;
  species: string;
  /** Stands for its code, whatever its files are called. */
  fingerprint: string;
}

/** A submission that cannot play. */
export interface Absentee extends Applicant {
  fault: string;
  /** Whether all that it lacks is a choice among its species. */
  needsChoice?: boolean;
}

export interface Field {
  /** In order of fingerprint, so that neither names nor folders decide anything. */
  entrants: Entrant[];
  absentees: Absentee[];
}

/** Which species to enter, in lower case. */
export interface Choices {
  /** The first of these that a submission has. The names that courses use, such as "husky", come after them. */
  preferred?: readonly string[];
  /** Those that the assignment marks. Like the world's own, they are entered only if there is no other. */
  assigned?: readonly string[];
  /** By the name of a submission: the one that it must enter. */
  demanded?: ReadonlyMap<string, string>;
}

/** A submission with its species chosen, and the files that its program was made from. */
interface Chosen extends Applicant {
  species: string;
  program: Program;
  files: SourceFile[];
}

/**
 * Compiles the submissions and picks each one's species.
 * @throws {UsageError} if a choice is for a submission that is not there.
 */
export async function enter(
  executor: Executor,
  world: KnownWorld,
  submissions: readonly Submission[],
  choices: Choices = {},
  watch?: Watch,
): Promise<Field> {
  const unknown = [...choices.demanded?.keys() ?? []].find((name) => !submissions.some((each) => each.name === name));
  if (unknown !== undefined) {
    throw new UsageError(`a species is chosen for "${unknown}", and there is no such submission`);
  }
  const compiled = await compileSubmissions(executor, world, submissions, watch);
  const verdicts = submissions.map((submission, index) => choose(submission, compiled[index], world, choices));
  const chosen = verdicts.filter((each): each is Chosen => "species" in each);
  const programs = await trim(executor, world, chosen, watch);
  const entrants = chosen.map(({ files, ...entrant }, index): Entrant => {
    const fingerprint = digest(JSON.stringify([entrant.species, usedTexts(entrant.program, files)]));
    return { ...entrant, program: programs[index], fingerprint };
  });
  return {
    entrants: entrants.sort((a, b) => compareText(a.fingerprint, b.fingerprint)),
    absentees: verdicts.filter((each): each is Absentee => "fault" in each),
  };
}

function choose(
  submission: Submission,
  compiled: CompiledSubmission,
  world: KnownWorld,
  choices: Choices,
): Chosen | Absentee {
  const { name, student } = submission;
  if (compiled.fault !== undefined) return { name, student, candidates: [], fault: compiled.fault.split("\n")[0] };
  const { program, files } = compiled;
  const candidates = intendedSpecies(program);
  const applicant = { name, student, candidates };
  const demanded = choices.demanded?.get(name);
  const likely = demanded === undefined
    ? likelyEntries(candidates, world, choices)
    : candidates.filter((species) => species === demanded);
  if (!candidates.length) return { ...applicant, fault: "It has no species." };
  if (!likely.length) {
    return { ...applicant, needsChoice: true, fault: `It has no species ${demanded}, only ${candidates.join(", ")}.` };
  }
  if (likely.length > 1) {
    return { ...applicant, needsChoice: true, fault: `It has several species: ${likely.join(", ")}.` };
  }
  const [species] = likely;
  const error = program.broken?.find((each) => each.species === species);
  return error ? { ...applicant, fault: formatProblem(error) } : { ...applicant, species, program, files };
}

function likelyEntries(species: string[], { profile }: KnownWorld, choices: Choices): string[] {
  const { preferred = [], assigned = [] } = choices;
  const usual = Object.values(courses).flatMap(({ entry }) => entry ?? []);
  const wished = [...preferred, ...usual].find((name) => species.includes(name));
  if (wished) return [wished];
  const own = species.filter((name) => !profile.species.includes(name) && !assigned.includes(name));
  return own.length ? own : species;
}

/** Leaves out each one's other species, so that what plays is just what may be published. */
async function trim(executor: Executor, world: KnownWorld, chosen: Chosen[], watch?: Watch): Promise<Program[]> {
  const crowded = chosen.filter(({ candidates, files }) => candidates.length > 1 || files.length > 1);
  const sources = crowded.map(({ files, species }) => ({ files, as: "project" as const, only: [species] }));
  const trimmed = await compileAll(executor, world, sources, watch);
  const programs = new Map(crowded.map((each, index) => [each, trimmed[index].program]));
  return chosen.map((each) => programs.get(each) ?? each.program);
}

function usedTexts({ origins }: Program, files: SourceFile[]): string[] {
  const used = new Set(origins.map((origin) => origin?.[0]));
  return files.filter(({ name }) => used.has(name)).map(({ text }) => text).sort();
}

import { formatProblem, intendedSpecies, type Program } from "../../../engine/languages/program.ts";
import { worlds } from "../../../engine/mod.ts";
import { UsageError } from "../errors.ts";
import { compileSubmissions } from "../pool/compile.ts";
import type { Pool } from "../pool/pool.ts";
import { compareText, type Submission } from "../submissions/read.ts";
import { digest } from "./journal.ts";

/** A submission that plays. */
export interface Entrant {
  name: string;
  program: Program;
  species: string;
  /** Stands for its code, whatever its files are called. */
  fingerprint: string;
}

/** A submission that cannot play. */
export interface Absentee {
  name: string;
  fault: string;
}

/** Compiles the submissions and picks each one's species. Entrants come in order of fingerprint. */
export async function enter(pool: Pool, submissions: Submission[], rules: string, choices: string[] = []) {
  const wishesOf = readChoices(choices, submissions), entrants: Entrant[] = [], absentees: Absentee[] = [];
  const compiled = await compileSubmissions(pool, rules, submissions);
  submissions.forEach(({ name, files }, i) => {
    const { program, fault } = compiled[i];
    if (fault !== undefined) return absentees.push({ name, fault: fault.split("\n")[0] });
    const candidates = candidatesOf(program, wishesOf(name)), [species] = candidates;
    if (candidates.length !== 1) return absentees.push({ name, fault: describeDoubt(name, program, candidates) });
    const error = program.broken?.find((each) => each.species === species);
    if (error) return absentees.push({ name, fault: formatProblem(error) });
    const used = new Set(program.origins.map((origin) => origin?.[0]));
    const texts = files.filter(({ name }) => used.has(name)).map(({ text }) => text).sort();
    entrants.push({ name, program, species, fingerprint: digest(JSON.stringify([species, texts])) });
  });
  return { entrants: entrants.sort((a, b) => compareText(a.fingerprint, b.fingerprint)), absentees };
}

/** What `--species` asks of one submission: a species that it must enter, or those that are preferred for all. */
interface Wishes {
  demanded?: string;
  preferred: string[];
}

function readChoices(choices: string[], submissions: Submission[]): (submission: string) => Wishes {
  const demands = new Map<string, string>(), preferred: string[] = [];
  for (const choice of choices) {
    const [, submission, species] = /^(?:([^]*)=)?([^=]*)$/.exec(choice.normalize())!;
    if (submission === undefined) preferred.push(...species.toLowerCase().match(/[^\s,;]+/g) ?? []);
    else if (submissions.some(({ name }) => name === submission)) demands.set(submission, species.trim().toLowerCase());
    else throw new UsageError(`--species names "${submission}", and there is no such submission`);
  }
  return (submission) => ({ demanded: demands.get(submission), preferred });
}

function candidatesOf(program: Program, { demanded, preferred }: Wishes): string[] {
  const { rules } = program, species = intendedSpecies(program);
  if (demanded !== undefined) return species.filter((name) => name === demanded);
  const wished = preferred.find((name) => species.includes(name));
  const own = species.filter((name) => !Object.hasOwn(worlds[rules].description.species, name));
  return wished ? [wished] : own.length ? own : species;
}

function describeDoubt(name: string, { species }: Program, candidates: string[]): string {
  if (!species.length) return "It has no species.";
  if (!candidates.length) return `It has not the species that --species names, only ${species.join(", ")}.`;
  return `It has several species: ${candidates.join(", ")}. Choose one, as in --species "${name}=${candidates[0]}".`;
}

import { capitalized, firstError, formatProblem, type SourceFile, splitWorld } from "../../../engine/languages/mod.ts";
import { type Build, compileSpecies } from "../running/compiler.ts";
import { loadLanguagesOf } from "../running/languages.ts";
import { moment } from "../views/words.ts";
import type { Version } from "../work/versions.ts";
import type { Side } from "./series.ts";

/** Someone to spar with. */
export interface Opponent {
  /** The same from one round to the next. */
  key: string;
  group: "Stock species" | "This exercise" | "Your earlier versions" | "Friends";
  label: string;
  /** More about it, for the list. */
  detail?: string;
  species: string;
  /** Left out for a species that the world or the exercise has. */
  files?: readonly SourceFile[];
}

export function givenOpponents({ world, bystanders }: Build): Opponent[] {
  const supplied = [...world.otherSpecies, ...bystanders?.species ?? []];
  const stock = world.profile.species.filter((species) => !supplied.includes(species));
  const listed = (group: Opponent["group"]) => (species: string): Opponent => (
    { key: species, group, label: capitalized(species), species }
  );
  return [...supplied.map(listed("This exercise")), ...stock.map(listed("Stock species"))];
}

export function versionOpponent({ key, number, files, savedAt }: Version, species: string): Opponent {
  return { key, group: "Your earlier versions", label: `Version ${number}`, detail: moment(savedAt), species, files };
}

/** One for each species in a friend's files. `number` tells friends apart. */
export async function friendOpponents(files: readonly SourceFile[], build: Build, number: number): Promise<Opponent[]> {
  const owner = number > 1 ? `Friend ${number}'s` : "Friend's";
  const { species: names } = await compileRival(files, build, "Your friend's code");
  return names.map((species) => (
    { key: `friend ${number} ${species}`, group: "Friends", label: `${owner} ${capitalized(species)}`, species, files }
  ));
}

/** An opponent, ready to take a seat. An earlier version may have its species under another name. */
export async function sideOf({ label, species, files }: Opponent, build: Build): Promise<Side> {
  if (!files) return { label, species };
  const program = await compileRival(files, build, label);
  return { label, program, species: program.species.includes(species) ? species : program.species[0] };
}

async function compileRival(files: readonly SourceFile[], { world }: Build, whose: string): Promise<Build["program"]> {
  await loadLanguagesOf(files);
  const program = compileSpecies(splitWorld(files).species, world.target);
  const error = firstError(program);
  if (error) throw new Error(`${whose} does not compile in this world. ${formatProblem(error)}`);
  return program;
}

// The solutions that the checks are measured on, each with the right versions of it that there are.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { capitalized, type SourceFile } from "../../../engine/languages/mod.ts";
import { courses } from "../../../engine/worlds/courses.ts";
import { root } from "../../paths.ts";

export interface Case {
  /** A stock world's name, or the files of a user's. */
  world: string | SourceFile[];
  species: string;
  /** The first is the species' own, and is the one that is mutated. */
  files: SourceFile[];
  /** In other styles and languages. */
  rights: SourceFile[][];
  isStock: boolean;
}

const PARENTS: Record<string, string> = { "zoo/lion": "cat", "forage/vulture": "bird" };
const SOLUTIONS = "scripts/bench/solutions";
const KINGDOM = "site/assignments/animal-kingdom/solution";

export function read(path: string): SourceFile {
  return { name: basename(path), text: readFileSync(root(path), "utf8") };
}

/** A stock species' source, as a student would have it. */
function typeScriptOf(world: string, species: string): SourceFile {
  const { name, text } = read(`engine/worlds/${world}/species/${species}.ts`);
  return { name, text: text.replace(/^import .*/gm, "") };
}

function javaOf(world: string, species: string): SourceFile {
  return read(`site/java/${world}/${capitalized(species)}.java`);
}

/** Half of the stock species are mutated in each language, and the other language's version must pass. */
export function stockCases(): Case[] {
  const species = Object.entries(courses).flatMap(([world, { checks }]) =>
    [...checks.given, ...checks.assigned].map((name) => [world, name])
  );
  return species.map(([world, name], index) => {
    const lineage = [name, PARENTS[`${world}/${name}`]].filter(Boolean);
    const hasJava = readdirSync(root("site/java")).includes(world);
    const versions = (hasJava ? [typeScriptOf, javaOf] : [typeScriptOf])
      .map((sourceOf) => lineage.map((each) => sourceOf(world, each)));
    const [files, ...rights] = index % 2 === 0 ? versions : versions.reverse();
    return { world, species: name, files, rights, isStock: true };
  });
}

export function newCases(): Case[] {
  const own = readdirSync(root(SOLUTIONS)).flatMap((folder) =>
    readdirSync(root(SOLUTIONS, folder)).filter((name) => name !== "right").map((name): Case => {
      const [className] = name.split(".");
      const rights = readdirSync(root(SOLUTIONS, folder, "right")).filter((each) => each.startsWith(`${className}.`));
      return {
        world: folder in courses ? folder : [read(`site/gallery/${folder}.js`)],
        species: className.toLowerCase(),
        files: [read(`${SOLUTIONS}/${folder}/${name}`)],
        rights: rights.map((each) => [read(`${SOLUTIONS}/${folder}/right/${each}`)]),
        isStock: false,
      };
    })
  );
  const tiger = read(`${KINGDOM}/Tiger.java`);
  const common = { world: "kingdom", rights: [[read(`${SOLUTIONS}/kingdom/right/Tigers.js`)]], isStock: false };
  return [
    ...own,
    { ...common, species: "tiger", files: [tiger] },
    { ...common, species: "whitetiger", files: [read(`${KINGDOM}/WhiteTiger.java`), tiger] },
  ];
}

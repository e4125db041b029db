// The words of `structure` and `own` in assignment.yaml.
import { toChance } from "../../text/mod.ts";
import { OWN_SPECIES, type StructureRule } from "../checks/data/mod.ts";
import { type Located, refuseWord } from "../grading/mod.ts";
import type { Setting } from "./settings.ts";

interface Phrase {
  example: string;
  pattern: RegExp;
  toRule(species: string, words: string[]): StructureRule | undefined;
}

const CLASS_PHRASES: Phrase[] = [
  {
    example: "extends cat",
    pattern: /^extends (\S+)$/i,
    toRule: (species, [parent]) => ({ species, rule: "extends", parent }),
  },
  {
    example: "private fields",
    pattern: /^private[ -]fields$/i,
    toRule: (species) => ({ species, rule: "private-fields" }),
  },
  {
    example: "no static state",
    pattern: /^no[ -]static[ -]state$/i,
    toRule: (species) => ({ species, rule: "no-static-state" }),
  },
  {
    example: "overrides getColor",
    pattern: /^overrides ([\w$]+)(?:\(\))?$/i,
    toRule: (species, [method]) => ({ species, rule: "overrides", method }),
  },
  {
    example: "inherits getMove",
    pattern: /^inherits ([\w$]+)(?:\(\))?$/i,
    toRule: (species, [method]) => ({ species, rule: "inherits", method }),
  },
  { example: "comment", pattern: /^comments?$/i, toRule: (species) => ({ species, rule: "comment" }) },
];

const OWN_PHRASES: Phrase[] = [
  { example: "exists", pattern: /^exists$/i, toRule: (species) => ({ species, rule: "exists" }) },
  { example: "differs", pattern: /^(?:differs|original)$/i, toRule: (species) => ({ species, rule: "original" }) },
  {
    example: "beats ant and bird in 60%",
    pattern: /^beats (.+) in ([\d.,/]+ ?%?)(?: of (?:the )?matches)?$/i,
    toRule(species, [names, part]) {
      const share = toChance(part);
      const opponents = names.toLowerCase().split(/[ ,]+/).filter((word) => word !== "and");
      if (typeof share === "number" && share > 0 && share <= 1) return { species, rule: "beats", opponents, share };
    },
  },
];

/** The rules of `structure`, which lists them by species, and of `own`, which is about the student's own species. */
export function readStructure(structure?: Setting, own?: Setting): Located<StructureRule>[] {
  const lists = [...structure?.table() ?? []];
  if (own) lists.push([OWN_SPECIES, own]);
  return lists.flatMap(([species, list]) => list.list().map((line) => readRule(species.toLowerCase(), line)));
}

function readRule(species: string, line: Located<string>): Located<StructureRule> {
  const phrases = [...OWN_PHRASES, ...CLASS_PHRASES];
  const text = line.value.replace(/:?\s+/g, " ");
  for (const { pattern, toRule } of phrases) {
    const words = pattern.exec(text)?.slice(1);
    const rule = words && toRule(species, words);
    if (rule) return { value: rule, where: line.where };
  }
  refuseWord(line, "a rule", phrases.map(({ example }) => example));
}

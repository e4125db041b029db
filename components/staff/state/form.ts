// The tournament's settings, as a form holds them.
import type { Assignment } from "../../../engine/classroom/assignment/mod.ts";
import { UsageError } from "../../../engine/classroom/executor/mod.ts";
import {
  DEFAULT_COUNT,
  DEFAULT_STEPS,
  type Format,
  parseSeeds,
  type TournamentSettings,
} from "../../../engine/classroom/tournament/mod.ts";
import { MAX_STEPS, parseFlag, toNumber, whole } from "../../../engine/text/mod.ts";

/** Each is text, as it was typed, and is named after its flag. */
export interface Form {
  title: string;
  format: Format;
  swiss: string;
  bracket: string;
  seed: string;
  steps: string;
  count: string;
  size: string;
  bystanders: string;
}

const USUAL_BRACKET = 8;
const USUAL_ROUNDS = 16;
const MAX_COUNT = 1_000_000;

/** The assignment's settings, or the usual ones. There is a knockout, so that there is a final to present. */
export function usualForm(assignment?: Assignment): Form {
  const given = (key: string, usual: string | number = ""): string => assignment?.flags.get(key)?.value || `${usual}`;
  const isFreeForAll = parseFlag(given("free-for-all", "false"));
  return {
    title: assignment?.title ?? "",
    format: isFreeForAll ? "free-for-all" : given("swiss") ? "swiss" : "round-robin",
    swiss: given("swiss", USUAL_ROUNDS),
    bracket: given("bracket", assignment ? "" : USUAL_BRACKET),
    seed: given("seed", 1),
    steps: given("steps", DEFAULT_STEPS),
    count: given("count", DEFAULT_COUNT),
    size: given("size"),
    bystanders: given("bystanders"),
  };
}

/** @throws {UsageError} or an `OptionError`, with the name of the field. */
export function readForm(form: Form, attributes: Record<string, string>): TournamentSettings {
  const number = (label: string, text: string, min: number, max: number): number =>
    whole(label, toNumber(text.trim()), min, max);
  const size = form.size.trim() || undefined;
  return {
    seeds: readSeeds(form.seed),
    steps: number("Steps in a match", form.steps, 1, MAX_STEPS),
    count: number("Critters a side", form.count, 1, MAX_COUNT),
    freeForAll: form.format === "free-for-all",
    swiss: form.format === "swiss" ? number("Rounds", form.swiss, 1, 1000) : undefined,
    bracket: form.bracket ? number("Knockout", form.bracket, 2, 1024) : undefined,
    bystanders: form.bystanders.trim() || undefined,
    attributes: { ...attributes, size, ...size !== attributes.size && { width: undefined, height: undefined } },
  };
}

function readSeeds(text: string): TournamentSettings["seeds"] {
  try {
    return parseSeeds(text);
  } catch (error) {
    throw new UsageError(`Seeds: ${(error as Error).message}`);
  }
}

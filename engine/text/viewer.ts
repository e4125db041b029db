import { fail, MAX_STEPS, oneOf, refuse, whole } from "../core/mod.ts";
import type { WorldProfile } from "../mod.ts";
import { explaining } from "./explain.ts";
import { parseSpecies, speciesNames } from "./species.ts";
import { findProfile } from "./stock.ts";
import { type Attributes, kebab, readAttribute, toNumber, words } from "./values.ts";

/** The controls, by where they stand. */
export const TOOLBAR_CONTROLS = ["play", "step", "reset", "speed", "timeline"] as const;
const SCOREBOARD_CONTROLS = ["counts", "add", "chart"] as const;
export const MENU_CONTROLS = ["clear", "tools", "zoom", "seed", "share", "export"] as const;
const ALL_CONTROLS = [...TOOLBAR_CONTROLS, ...SCOREBOARD_CONTROLS, ...MENU_CONTROLS];

export type Control = typeof ALL_CONTROLS[number];
/** What `controls` may name, beside `all` and `none`. */
export const CONTROLS: readonly string[] = ALL_CONTROLS;
/** The values of `view`. */
export const VIEWS = ["auto", "glyphs", "sprites", "dots", "heat"] as const;
/** The names, in camel case, of all that `parseViewer` reads. */
export const VIEWER_OPTIONS: readonly string[] = [
  "speed",
  "startStep",
  "controls",
  "tool",
  "view",
  "sliders",
  "highlight",
];

/** How a world is shown. */
export interface ViewerSettings {
  /** Steps a second; `Infinity` for `max`. */
  speed: number;
  startStep?: number;
  controls: readonly string[];
  /** One of `tools`. */
  tool: string;
  /** What a click can do in this world: `inspect`, its kind of ground, a layer, or a species. */
  tools: string[];
  view: typeof VIEWS[number];
  /** The options that get a slider, in camel case. */
  sliders: string[];
  /** The species that stand out. */
  highlight: string[];
}

/**
 * Reads the attributes that say how a world is shown. `world` is its profile, or a stock world's name.
 * `own` names a user's species.
 * @throws {TextError}
 */
export function parseViewer(
  attributes: Attributes,
  world: WorldProfile | string,
  own: readonly string[] = [],
): ViewerSettings {
  const profile = typeof world === "string" ? findProfile(world) : world;
  const species = speciesNames(profile, own);
  const grounds = profile.ground ? [profile.ground] : [];
  const tools = [...new Set(["inspect", ...grounds, ...Object.keys(profile.layers).map(kebab), ...species])];
  const textOf = (name: string, usual: unknown): string => `${readAttribute(attributes, name) ?? usual}`.toLowerCase();
  return explaining(profile, () => ({
    speed: parseSpeed(textOf("speed", profile.speed)),
    startStep: parseStartStep(readAttribute(attributes, "startStep")),
    controls: parseControls(textOf("controls", "all")),
    tool: parseSpecies("tool", textOf("tool", "inspect"), tools),
    tools,
    view: VIEWS[oneOf("view", textOf("view", "auto"), VIEWS)],
    sliders: parseSliders(textOf("sliders", "none"), profile),
    highlight: words(textOf("highlight", "")).map((word) => parseSpecies("highlight", word, species)),
  }));
}

function parseSpeed(text: string): number {
  const speed = text === "max" ? Infinity : toNumber(text);
  return typeof speed === "number" && speed > 0 ? speed : refuse("speed", "a number above 0, or max", speed);
}

function parseStartStep(value: unknown): number | undefined {
  return value === undefined ? undefined : whole("startStep", toNumber(value), 0, MAX_STEPS);
}

function parseControls(text: string): readonly string[] {
  const controls = words(text);
  for (const name of controls) oneOf("controls", name, [...CONTROLS, "all", "none"]);
  return controls.includes("all") ? CONTROLS : controls;
}

function parseSliders(text: string, { options }: WorldProfile): string[] {
  const names = Object.keys(options);
  const changeable = names.filter((name) => !options[name].fixed);
  const sliders = words(text).flatMap((word) => {
    if (word === "all") return changeable;
    const name = names.find((each) => each.toLowerCase() === word.replace(/[-_]/g, ""));
    if (name && options[name].fixed) fail("sliders", `${kebab(name)} matters only at the start, so it has no slider`);
    if (!name) oneOf("sliders", word, [...changeable.map(kebab), "all", "none"]);
    return name ?? [];
  });
  return [...new Set(sliders)];
}

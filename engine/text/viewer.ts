import { oneOf, refuse, whole } from "../core/errors.ts";
import { MAX_STEPS } from "../core/world.ts";
import { worlds } from "../mod.ts";
import { explain } from "./explain.ts";
import { parseSpecies } from "./species.ts";
import { toNumber, words } from "./values.ts";
import { type Attributes, read, speciesNames } from "./world.ts";

/** What `controls` may name, beside `all` and `none`. */
export const CONTROLS: readonly string[] =
  "play step reset clear speed timeline counts add chart tools zoom seed share export".split(" ");
/** The values of `view`. */
export const VIEWS: readonly string[] = ["auto", "glyphs", "dots", "heat"];
/** The names, in camel case, of all that `parseViewer` reads. */
export const VIEWER_OPTIONS: readonly string[] = ["speed", "startStep", "controls", "tool", "view"];

/** How a world is shown. */
export interface ViewerSettings {
  /** Steps a second; `Infinity` for `max`. */
  speed: number;
  startStep?: number;
  controls: readonly string[];
  /** One of `tools`. */
  tool: string;
  /** What a click can do in this world: `inspect`, its kind of ground, or a species. */
  tools: string[];
  view: string;
}

/** Whether a flag such as `paused` is on. React 18 writes `paused={false}` as the text "false". */
export function parseFlag(value: unknown): boolean {
  return !/^\W*(false|0|no|off|null|undefined)\W*$/i.test(`${value}`);
}

/**
 * Reads the attributes that say how a world of these rules is shown. `own` names a user's species.
 * @throws {TextError}
 */
export function parseViewer(attributes: Attributes, rules: string, own: readonly string[] = []): ViewerSettings {
  const { speed: usual, ground } = worlds[rules].description;
  const get = (name: string, usual?: unknown): string => `${read(attributes, name) ?? usual}`.toLowerCase();
  try {
    const tools = [...new Set(["inspect", ground ?? "inspect", ...speciesNames(rules, own)])];
    const speed = get("speed") === "max" ? Infinity : toNumber(get("speed", usual)) as number;
    const controls = words(get("controls", "all")), startStep = toNumber(read(attributes, "startStep"));
    for (const name of controls) oneOf("controls", name, [...CONTROLS, "all", "none"]);
    return {
      speed: speed > 0 ? +speed : refuse("speed", "a number above 0, or max", speed),
      startStep: startStep === undefined ? startStep : whole("startStep", startStep, 0, MAX_STEPS),
      controls: controls.includes("all") ? CONTROLS : controls,
      tool: parseSpecies("tool", get("tool", "inspect"), tools),
      tools,
      view: VIEWS[oneOf("view", get("view", "auto"), VIEWS)],
    };
  } catch (error) {
    throw explain(error, rules);
  }
}

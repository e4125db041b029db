import { LitElement, type PropertyDeclarations } from "lit";
import type { WorldOptions } from "../../engine/mod.ts";
import { kebab, parseFlag, toSeed, VIEWER_OPTIONS, WORLD_OPTIONS } from "../../engine/text/mod.ts";

const NAMES = [...WORLD_OPTIONS, ...VIEWER_OPTIONS, "species", "labels", "embed"];
const FLAG = {
  reflect: true,
  converter: { fromAttribute: parseFlag, toAttribute: (value: unknown) => parseFlag(value) ? "" : null },
};

/** A property holds what it was given: the attribute's text or number, or a value of its own type. */
type Given<Value = never> = Value | string | null | undefined;

/** The attributes that all world elements have, each with its property. */
export class Configurable extends LitElement {
  static override properties: PropertyDeclarations = {
    // React 18 writes every object as the same text, so any write counts as a change.
    ...Object.fromEntries(
      NAMES.map((name) => [name, { attribute: kebab(name), converter: toSeed, hasChanged: () => true }]),
    ),
    paused: FLAG,
    loop: FLAG,
  };

  /** Which world it is: `arena` (the default), `zoo`, `forage` or `kingdom`. */
  declare rules: Given;
  /** Width by height in cells, as `70x50`, or `50` for a square. @attr size */
  declare size: Given<number | readonly number[]>;
  /** Cells from west to east; for pixels, use CSS. @attr width */
  declare width: Given<number>;
  /** Cells from north to south. @attr height */
  declare height: Given<number>;
  /** A number or text. Left out: a random one, which `world.seed` reports. @attr seed */
  declare seed: Given<number>;
  /** Species with counts, as `ant:25 bird:10`. @attr populations */
  declare populations: Given<WorldOptions["populations"]>;
  /**
   * Agents on chosen cells, as `bird:3,4 ant:5,4`. In the city and the kingdom a facing may follow: `3,4,east`.
   * @attr place
   */
  declare place: Given<WorldOptions["place"]>;
  /**
   * Rows of text that set the size and the ground: `.` open, `#` wall (city), `"` grass (zoo), `*` food (forage).
   * @attr map
   */
  declare map: Given<readonly string[]>;
  /** A recorded run, as the share buttons write it. @attr replay */
  declare replay: Given<object>;
  /** Steps a second, or `max`. @attr speed */
  declare speed: Given<number>;
  /** The step to open at. @attr start-step */
  declare startStep: Given<number>;
  /**
   * The controls to show: `all` (the default), `none`, or some of `play`, `step`, `reset`, `clear`, `speed`,
   * `timeline`, `counts`, `add`, `chart`, `tools`, `zoom`, `seed`, `share` and `export`.
   * @attr controls
   */
  declare controls: Given<readonly string[]>;
  /** What a click does: `inspect`, a species to drop, or the world's kind of ground, such as `wall`. @attr tool */
  declare tool: Given;
  /** `auto`, `glyphs`, `dots` or `heat`. @attr view */
  declare view: Given;
  /** Whether it is paused. Otherwise it plays while it is on screen. @attr paused */
  declare paused: boolean;
  /** Whether to start again with the next seed once the world has ended or stands still. @attr loop */
  declare loop: boolean;
  /** English labels and what to show in their place, as an object or JSON. @attr labels */
  declare labels: Given<Record<string, string>>;
  /** The address of `embed.html`, for share links. By default it is beside the script. @attr embed */
  declare embed: Given;
  /** Your own species, from name to class. */
  declare species: WorldOptions["species"];
  declare grass: Given<number>;
  declare regrowth: Given<number>;
  declare starvation: Given<number>;
  declare buildings: Given<number>;
  declare sight: Given<number>;
  declare humanTurn: Given<number>;
  declare zombieTurn: Given<number>;

  constructor() {
    super();
    this.paused = this.loop = false;
  }

  /** All that was given, by attribute name. */
  protected readAttributes(): Record<string, unknown> {
    const given: Record<string, unknown> = {}, properties = this as unknown as Record<string, Record<string, unknown>>;
    // A no-break space from a word processor becomes part of the next attribute's name.
    for (const { name, value } of this.attributes) if (/\s/.test(name)) given[name.trim()] = value;
    // React 18 keeps on the element the objects that it could not write as attributes.
    const react = properties[Object.keys(this).find((key) => key.startsWith("__reactProps"))!];
    for (const name of NAMES) {
      const value: unknown = properties[name], lost = typeof value === "string" && value.startsWith("[object ");
      given[kebab(name)] ??= lost && react?.[name] || value;
    }
    return given;
  }
}

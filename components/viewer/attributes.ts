import { LitElement, type PropertyDeclarations } from "lit";
import type { WorldOptions } from "../../engine/mod.ts";
import type { Recording } from "../../engine/session/mod.ts";
import { kebab, parseFlag, toSeed, VIEWER_OPTIONS, WORLD_OPTIONS } from "../../engine/text/mod.ts";

const NAMES = [...WORLD_OPTIONS, ...VIEWER_OPTIONS, "species", "labels", "embed", "recording"];
const FLAG = {
  reflect: true,
  converter: { fromAttribute: parseFlag, toAttribute: (value: unknown) => parseFlag(value) ? "" : null },
};

/** Attributes that change often, and mean nothing to a world. */
const DECORATIVE = ["class", "style"];

/** A property holds what it was given: the attribute's text or number, or a value of its own type. */
type Given<Value = never> = Value | string | null | undefined;

/** The attributes that all world elements have, each with its property. */
export class AttributeElement extends LitElement {
  static override properties: PropertyDeclarations = {
    // React 18 writes every object as the same text, so any write counts as a change.
    ...Object.fromEntries(
      NAMES.map((name) => [name, { attribute: kebab(name), converter: toSeed, hasChanged: () => true }]),
    ),
    paused: FLAG,
    loop: FLAG,
  };

  /** Which world it is: `arena` (the default), `zoo`, `forage`, `kingdom`, or one given to `registerWorld`. */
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
  /** Kept frames to play in place of a world, as an object or JSON. They need no code. @attr recording */
  declare recording: Given<Recording>;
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
  /** What a click does: `inspect`, a species to drop, or a layer or kind of ground to paint, such as `wall`. @attr tool */
  declare tool: Given;
  /** `auto`, `glyphs`, `sprites`, `dots` or `heat`. @attr view */
  declare view: Given;
  /** The options that get a slider, as `regrowth starvation`; `all` for each that can change in mid-run. @attr sliders */
  declare sliders: Given<readonly string[]>;
  /** The species that stand out, while the rest recede. @attr highlight */
  declare highlight: Given<readonly string[]>;
  /** Whether it is paused. Otherwise it plays while it is on screen. @attr paused */
  declare paused: boolean;
  /** Whether to start again with the next seed once the world has ended or stands still. @attr loop */
  declare loop: boolean;
  /** English labels and what to show in their place, as an object or JSON. @attr labels */
  declare labels: Given<Record<string, string>>;
  /** The address of `embed.html`, for share links. By default it is looked for beside the script. @attr embed */
  declare embed: Given;
  /** Your own species, from name to class. */
  declare species: WorldOptions["species"];
  declare toss: Given<number>;
  declare grass: Given<number>;
  declare regrowth: Given<number>;
  declare starvation: Given<number>;
  declare buildings: Given<number>;
  declare sight: Given<number>;
  declare humanTurn: Given<number>;
  declare zombieTurn: Given<number>;
  declare food: Given<number>;
  declare foodInterval: Given<number>;
  declare longestSleep: Given<number>;
  declare matingSteps: Given<number>;
  declare infection: Given<number>;

  /**
   * From `embed.html`: the parameters of its address that are not attributes of every world.
   * @internal
   */
  declare parameters?: Record<string, string>;
  /** Whether something was given since the attributes were last read. Lit sets it before any field is made. */
  declare protected isStale: boolean;

  /** The options of a user's world are attributes too, and their names are not known in advance. */
  readonly #otherAttributes = new MutationObserver((records) => this.#noticeChanges(records));

  constructor() {
    super();
    this.paused = false;
    this.loop = false;
    this.#otherAttributes.observe(this, { attributes: true });
  }

  override requestUpdate(...change: Parameters<LitElement["requestUpdate"]>): void {
    if (change[0]) this.isStale = true;
    super.requestUpdate(...change);
  }

  /** All that was given, by attribute name. */
  protected readAttributes(): Record<string, unknown> {
    const given: Record<string, unknown> = { ...this.parameters };
    // A no-break space from a word processor becomes part of the next attribute's name.
    for (const { name, value } of this.attributes) if (!this.#isObserved(name)) given[name.trim()] = value;
    for (const name of NAMES) given[kebab(name)] ??= this.#readProperty(name);
    return given;
  }

  /** The names that were typed, right or wrong. */
  protected get givenNames(): string[] {
    return [...this.getAttributeNames().map((name) => name.trim()), ...Object.keys(this.parameters ?? {})];
  }

  protected get knownNames(): string[] {
    const { observedAttributes } = this.constructor as typeof AttributeElement;
    return this.parameters ? [...observedAttributes, "theme", "lab"] : observedAttributes;
  }

  /** Takes in at once the changes to attributes that would be reported later. */
  protected flushAttributes(): void {
    this.#noticeChanges(this.#otherAttributes.takeRecords());
  }

  #isObserved(name: string): boolean {
    return (this.constructor as typeof AttributeElement).observedAttributes.includes(name);
  }

  #noticeChanges(records: MutationRecord[]): void {
    const names = records.map(({ attributeName }) => attributeName!);
    if (names.every((name) => this.#isObserved(name) || DECORATIVE.includes(name))) return;
    this.isStale = true;
    this.requestUpdate();
  }

  /** React 18 writes an object as "[object Object]", and keeps the object itself on the element. */
  #readProperty(name: string): unknown {
    const value = Reflect.get(this, name);
    if (typeof value !== "string" || !value.startsWith("[object ")) return value;
    const reactKey = Object.keys(this).find((key) => key.startsWith("__reactProps"));
    const reactProps = reactKey ? Reflect.get(this, reactKey) as Record<string, unknown> : {};
    return reactProps[name] ?? value;
  }
}

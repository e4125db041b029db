import type { Input, WorldOptions } from "../mod.ts";
import type { Look, Mark } from "./frame.ts";
import { MAX_ROWS } from "./history.ts";
import type { WatchedWorld } from "./watched-world.ts";

/** The most marks on a timeline. Past that, the earliest are dropped. */
export const MAX_MARKS = 200;

/** A species by name, with its looks. */
export type NamedLook = Look & { name: string };

/** What is known of a whole run, whichever step is shown: its length, counts, marks, and the species' looks. */
export class Chronicle {
  furthest: number;
  marks: Mark[] = [];
  readonly species: NamedLook[];
  readonly #unseen: Set<NamedLook>;
  #news: number[] = [];
  /** The last step whose counts are in the news, or have been, and those counts. */
  #reported = -1;
  #counts: number[] = [];

  /** `classes` are the user's own species. */
  constructor(watched: WatchedWorld, classes: WorldOptions["species"] = {}, inputs: Input[] = [], furthest = 0) {
    const sprites = new Map(Object.entries(watched.layout.profile.sprites) as [string, unknown][]);
    for (const [name, Class] of Object.entries(classes)) sprites.set(name.toLowerCase(), Class.sprite);
    this.species = watched.speciesNames.map((name) => {
      const sprite = sprites.get(name);
      return { name, color: "gray", glyph: "", sprite: typeof sprite === "string" ? sprite : undefined };
    });
    this.#unseen = new Set(this.species);
    this.furthest = furthest;
    for (const input of lastOfEachKindAndStep(inputs).slice(-MAX_MARKS)) this.markInput(input);
    this.observe(watched);
  }

  /** Call it after each step. */
  observe(watched: WatchedWorld): void {
    const { world, step, counts } = watched;
    if (step <= this.#reported) return;
    this.species.forEach((species, index) => {
      if (counts[index] === 0 && this.#counts[index] > 0) this.#mark({ step, kind: "extinction", name: species.name });
      if (counts[index] === 0 || !this.#unseen.delete(species)) return;
      const { census } = watched;
      const { color, glyph } = world.agent(census.ids[census.species.indexOf(index)])!;
      Object.assign(species, { color, glyph });
    });
    this.#news.push(step, ...counts);
    this.#reported = step;
    this.#counts = counts;
    this.furthest = Math.max(this.furthest, step);
  }

  /** Call it after a change to the world, which makes its step the last. */
  rewrite(watched: WatchedWorld): void {
    this.marks = this.marks.filter(({ step }) => step <= watched.step);
    this.furthest = watched.step;
    this.#reported = -1;
    this.#counts = [];
    this.observe(watched);
  }

  /** A history that was thinned is told the run again, so that the early steps get all their rows back. */
  prepareForRerun(): void {
    if (this.#reported <= MAX_ROWS) return;
    this.#reported = -1;
    this.#counts = [];
  }

  markInput(input: Input): void {
    if (input[1] === "setOption") this.#mark({ step: input[0], kind: "option", name: input[2], value: input[3] });
    else this.#mark({ step: input[0], kind: "input", name: input[1] });
  }

  /** The rows that no frame has had yet. */
  takeNews(): number[] {
    return this.#news.splice(0);
  }

  #mark(mark: Mark): void {
    const isOther = ({ step, kind, name }: Mark): boolean =>
      step !== mark.step || kind !== mark.kind || name !== mark.name;
    this.marks = [...this.marks.filter(isOther), mark].sort((a, b) => a.step - b.step).slice(-MAX_MARKS);
  }
}

/** A stroke is thousands of inputs, and needs one mark. */
function lastOfEachKindAndStep(inputs: Input[]): Input[] {
  return inputs.filter(([step, kind], i) =>
    kind === "setOption" || inputs[i + 1]?.[0] !== step || inputs[i + 1][1] !== kind
  );
}

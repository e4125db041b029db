import type { Culprit, LoadOptions } from "../../../engine/classroom/sandbox/mod.ts";
import { createJavaRuntime } from "../../../engine/languages/java/runtime/mod.ts";
import { reply } from "./pipes.ts";
import type { Setup } from "./protocol.ts";
import type { Watchdog } from "./watchdog.ts";

/** The critters' turns in a lap: as many as 1,000 steps of 25 against 25. */
const LAP_TURNS = 50_000;
/** The characters that a program may print in a lap: room for a leftover line in each of its turns. */
const LAP_OUTPUT = 2_000_000;
/** What a line costs besides its characters, so that empty ones are a flood too. */
const LINE_COST = 10;
const COMPILE_SECONDS = 10;

export const FLOOD = "The code printed far too much and was stopped. Take out the lines that print.";

/**
 * Holds one job to its limits. They apply to each "lap" of the job, so that a long or large job may use more, while a
 * loop is stopped just as soon. A first try counts all time together. A traced try counts each side's apart.
 */
export class Guard {
  /** The side that printed too much, if one did. */
  flooder?: number;
  /** The check that is running, if one is. */
  check?: number;
  #watchdog: Watchdog;
  #setup: Setup;
  #turns = 0;
  #scale = 1;
  #printed: number[] = [];
  #places = new Map<string, number>();
  #side = -1;

  constructor(watchdog: Watchdog, setup: Setup) {
    this.#watchdog = watchdog;
    this.#setup = setup;
    watchdog.charge(0);
    this.beginLap();
  }

  /** Starts a lap. Where one step alone has more `turns` than a lap, the limits grow with them. */
  beginLap(turns = 0): void {
    this.#turns = 0;
    this.#printed.length = 0;
    this.#scale = Math.max(1, turns / LAP_TURNS);
    this.#watchdog.beginLap(this.#setup.seconds * this.#scale);
  }

  /** Starts a lap for our own compilers, whose time is not the user's to limit. */
  allowCompiling(): void {
    this.#watchdog.beginLap(COMPILE_SECONDS);
  }

  /** Counts the turns of the next step, and starts a lap when one is full. It throws after a flood that was caught. */
  count(turns: number): void {
    if (this.flooder !== undefined) throw new Error(FLOOD);
    if (this.#turns + turns > LAP_TURNS) this.beginLap(turns);
    this.#turns += turns;
  }

  /** How to load the program of a side. What it prints is counted, and dropped unless there is a `print`. */
  optionsFor(side: number, print?: (line: string) => void): Omit<LoadOptions, "seed"> {
    return {
      java: createJavaRuntime,
      maxLines: Infinity,
      print: (line, cut = 0) => {
        this.#printed[side] = (this.#printed[side] ?? 0) + line.length + cut + LINE_COST;
        if (this.#printed[side] <= LAP_OUTPUT * this.#scale) return print?.(line);
        this.flooder ??= side;
        throw new Error(FLOOD);
      },
      ...this.#setup.traced && {
        trace: (culprit) => this.#enter(side, culprit),
        afterCall: () => this.#watchdog.charge(-1),
      },
    };
  }

  #enter(side: number, { species, method }: Culprit): void {
    const { check } = this, key = `${side} ${check} ${species} ${method}`, isNew = !this.#places.has(key);
    if (isNew) {
      this.#places.set(key, this.#places.size);
      reply({ place: { side, culprit: { species, method }, check } });
    }
    const place = this.#places.get(key)!;
    if (isNew || side !== this.#side) reply({ handover: place, rss: Deno.memoryUsage().rss });
    this.#watchdog.charge(this.#side = side, place);
  }
}

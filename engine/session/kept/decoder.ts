import type { Census, Terrain, WorldEvent } from "../../mod.ts";
import { MAX_EVENTS, type Still, type Vitals } from "../still.ts";
import { ByteReader, refuseBytes } from "./bytes.ts";
import {
  carryOver,
  COLUMN_NAMES,
  type Columns,
  EVENT_KINDS,
  EVENT_TEXTS,
  hasTerrain,
  type Header,
  type Layout,
  TALLIES,
  unfoldMoves,
} from "./columns.ts";

/** Reads what an `Encoder` wrote, a step at a time. */
export class Decoder {
  /** The step that was read last. */
  step: number;
  readonly #layout: Layout;
  readonly #reader: ByteReader;
  readonly #maxAgents: number;
  #header = "";
  #sinceChange = 0;
  #tallies: Int32Array;
  #columns: Columns = { ids: new Int32Array() };
  #terrain?: Terrain;
  #events: WorldEvent[] = [];

  constructor(layout: Layout, bytes: Uint8Array, firstStep: number, maxAgents: number) {
    this.step = firstStep - 1;
    this.#layout = layout;
    this.#reader = new ByteReader(bytes);
    this.#maxAgents = maxAgents;
    this.#tallies = new Int32Array(layout.speciesCount * TALLIES.length);
  }

  /** Reads on to a step, and returns its still. */
  readTo(step: number): Still {
    while (this.step < step) this.#readStep();
    return { ...this.#vitals(), census: this.#census(), terrain: this.#terrain, events: this.#events };
  }

  #readStep(): void {
    const reader = this.#reader;
    reader.texts();
    this.#header = reader.textAt(reader.number());
    this.#sinceChange = reader.number(this.step + 1);
    this.#tallies = reader.differences(this.#tallies);
    this.#readAgents();
    if (hasTerrain(this.#layout.profile)) this.#readTerrain();
    this.#events = Array.from({ length: reader.number(MAX_EVENTS) }, () => this.#readEvent());
    this.step++;
  }

  #readAgents(): void {
    const reader = this.#reader;
    const gone = reader.differences(new Uint8Array(this.#columns.ids.length));
    let survivors = 0;
    for (let i = 0; i < gone.length; i++) if (!gone[i]) survivors++;
    const count = survivors + reader.number(this.#maxAgents - survivors);
    const ids = carryOver(this.#columns.ids, gone, count);
    for (let i = survivors; i < count; i++) ids[i] = reader.number() + (i > 0 ? ids[i - 1] : 0);

    const columns: Columns = { ids };
    for (const name of COLUMN_NAMES) {
      if (!reader.number()) continue;
      const base = carryOver(this.#columns[name], gone, count);
      if (name !== "cells") columns[name] = reader.differences(base);
      else columns.cells = unfoldMoves(reader.differences(new Int32Array(count)), base, this.#layout.width);
    }
    this.#columns = columns;
  }

  #readTerrain(): void {
    const { profile, width, height } = this.#layout;
    const before = this.#terrain;
    const ground = this.#reader.differences(before?.ground ?? new Uint8Array(width * height));
    const layers = Object.keys(profile.layers).map((name) => {
      return [name, this.#reader.differences(before?.layers[name] ?? new Int32Array(width * height))] as const;
    });
    const isUnchanged = ground === before?.ground && layers.every(([name, values]) => values === before.layers[name]);
    if (!isUnchanged) this.#terrain = { ground, layers: Object.fromEntries(layers) };
  }

  #readEvent(): WorldEvent {
    const reader = this.#reader;
    const event: WorldEvent = {
      kind: EVENT_KINDS[reader.number(EVENT_KINDS.length - 1)],
      id: reader.number(),
      x: reader.number(),
      y: reader.number(),
      species: "",
    };
    const otherId = reader.number() - 1;
    if (otherId >= 0) event.otherId = otherId;
    for (const name of EVENT_TEXTS) {
      const text = reader.textAt(reader.number());
      if (text) event[name] = text;
    }
    return event;
  }

  #vitals(): Vitals {
    const [ended, endedAt, options, listed, points]: Header = JSON.parse(this.#header);
    const numbers = Array.from({ length: this.#layout.speciesCount }, (_, index) => {
      const [alive, kills, births] = this.#tallies.subarray(index * TALLIES.length);
      return { alive, kills, births, score: alive + points[index], isListed: listed[index] === 1 };
    });
    const { step } = this;
    return { step, ended, endedAt: endedAt ?? undefined, changedAt: step - this.#sinceChange, options, numbers };
  }

  #census(): Census {
    const { ids, cells, species, inks: colorIndexes, glyphs, facings, postures } = this.#columns;
    if (!cells || !species || !colorIndexes) refuseBytes();
    const census: Census = { ids, cells, species, ...this.#inksOf(colorIndexes) };
    if (glyphs) census.glyphs = Array.from(glyphs, (index) => this.#reader.textAt(index));
    if (facings) census.facings = new Uint8Array(facings);
    if (postures) census.postures = new Uint8Array(postures);
    return census;
  }

  /** Numbers the colours that are in use from 0, since the texts hold much else. */
  #inksOf(colorIndexes: Int32Array): Pick<Census, "inks" | "colors"> {
    const inkByIndex = new Int32Array(this.#reader.allTexts.length).fill(-1);
    const inks = new Int32Array(colorIndexes.length);
    const colors: string[] = [];
    for (let i = 0; i < inks.length; i++) {
      const index = colorIndexes[i];
      if (!(inkByIndex[index] >= 0)) inkByIndex[index] = colors.push(this.#reader.textAt(index)) - 1;
      inks[i] = inkByIndex[index];
    }
    return { inks, colors };
  }
}

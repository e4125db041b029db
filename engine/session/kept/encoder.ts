import type { Census, Terrain, WorldEvent } from "../../mod.ts";
import { MAX_TEXT, type Still } from "../still.ts";
import { ByteWriter } from "./bytes.ts";
import {
  carryOver,
  COLUMN_NAMES,
  type Columns,
  EVENT_KINDS,
  EVENT_TEXTS,
  foldMoves,
  type Header,
  type Layout,
  TALLIES,
} from "./columns.ts";

/** Writes the stills of consecutive steps. `Decoder` reads them, and has its parts in the same order. */
export class Encoder {
  readonly #layout: Layout;
  readonly #writer = new ByteWriter();
  #tallies: Int32Array;
  #columns: Columns = { ids: new Int32Array() };
  #terrain?: Terrain;

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#tallies = new Int32Array(layout.speciesCount * TALLIES.length);
  }

  get bytes(): Uint8Array {
    return this.#writer.bytes;
  }

  write(still: Still): void {
    const writer = this.#writer;
    const header = writer.indexOf(JSON.stringify(headerOf(still)));
    const columns = this.#columnsOf(still.census);
    const events = still.events.flatMap((event) => this.#numbersOf(event));
    writer.texts();
    writer.number(header);
    writer.number(still.step - still.changedAt);
    this.#writeTallies(still);
    this.#writeAgents(columns);
    if (still.terrain) this.#writeTerrain(still.terrain);
    writer.number(still.events.length);
    for (const number of events) writer.number(number);
  }

  #indexOf(text = ""): number {
    return this.#writer.indexOf(text.slice(0, MAX_TEXT));
  }

  #columnsOf({ ids, cells, species, inks, colors, glyphs, facings, postures }: Census): Columns {
    const colorIndexes = colors.map((color) => this.#indexOf(color));
    const inkColumn = new Int32Array(inks.length);
    for (let i = 0; i < inks.length; i++) inkColumn[i] = colorIndexes[inks[i]];
    return {
      ids,
      cells,
      species,
      inks: inkColumn,
      glyphs: glyphs && this.#glyphColumn(glyphs),
      facings: facings && new Int32Array(facings),
      postures: postures && new Int32Array(postures),
    };
  }

  #glyphColumn(glyphs: string[]): Int32Array {
    const column = new Int32Array(glyphs.length);
    for (let i = 0; i < glyphs.length; i++) {
      column[i] = i > 0 && glyphs[i] === glyphs[i - 1] ? column[i - 1] : this.#indexOf(glyphs[i]);
    }
    return column;
  }

  #numbersOf(event: WorldEvent): number[] {
    const { kind, id, x, y, otherId = -1 } = event;
    const texts = EVENT_TEXTS.map((name) => this.#indexOf(event[name]));
    return [EVENT_KINDS.indexOf(kind), id, x, y, otherId + 1, ...texts];
  }

  #writeTallies({ numbers }: Still): void {
    const tallies = new Int32Array(numbers.flatMap((each) => TALLIES.map((name) => each[name])));
    this.#writer.differences(tallies, this.#tallies);
    this.#tallies = tallies;
  }

  #writeAgents(columns: Columns): void {
    const writer = this.#writer;
    const { ids } = columns;
    const gone = this.#writeIds(ids);
    for (const name of COLUMN_NAMES) {
      const column = columns[name];
      writer.number(column ? 1 : 0);
      if (!column) continue;
      const base = carryOver(this.#columns[name], gone, ids.length);
      if (name !== "cells") writer.differences(column, base);
      else writer.differences(foldMoves(column, base, this.#layout.width), new Int32Array(ids.length));
    }
    this.#columns = columns;
  }

  /** Writes who is gone and who is new, and returns a 1 for each row that is gone. */
  #writeIds(ids: Int32Array): Uint8Array {
    const before = this.#columns.ids;
    const gone = new Uint8Array(before.length);
    let survivors = 0;
    for (let i = 0; i < before.length; i++) {
      if (survivors < ids.length && ids[survivors] === before[i]) survivors++;
      else gone[i] = 1;
    }
    this.#writer.differences(gone, new Uint8Array(gone.length));
    this.#writer.number(ids.length - survivors);
    for (let i = survivors; i < ids.length; i++) this.#writer.number(ids[i] - (i > 0 ? ids[i - 1] : 0));
    return gone;
  }

  #writeTerrain(terrain: Terrain): void {
    const area = terrain.ground.length;
    this.#writer.differences(terrain.ground, this.#terrain?.ground ?? new Uint8Array(area));
    for (const name of Object.keys(this.#layout.profile.layers)) {
      this.#writer.differences(terrain.layers[name], this.#terrain?.layers[name] ?? new Uint8Array(area));
    }
    this.#terrain = terrain;
  }
}

function headerOf({ ended, endedAt, options, numbers }: Still): Header {
  const listed = numbers.map(({ isListed }) => Number(isListed));
  const points = numbers.map(({ score, alive }) => score - alive);
  return [ended, endedAt ?? null, options, listed, points];
}

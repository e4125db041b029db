// What the encoder and the decoder of stills agree on. A still is written as its differences from the one before.
import type { WorldEvent, WorldProfile } from "../../mod.ts";

/** What all the stills of a run have in common. */
export interface Layout {
  profile: WorldProfile;
  width: number;
  height: number;
  speciesCount: number;
}

export const EVENT_KINDS: readonly WorldEvent["kind"][] = ["birth", "death", "conversion", "fight", "meal"];
/** An event's texts. One that is left out is written as the empty text. */
export const EVENT_TEXTS = ["species", "by", "cause", "detail"] as const;
/** A species' numbers that change in most steps. */
export const TALLIES = ["alive", "kills", "births"] as const;

/** The rest of a still's vitals, which are written as JSON when they change. */
export type Header = [
  ended: boolean,
  endedAt: number | null,
  options: Record<string, number>,
  listed: number[],
  points: number[],
];

/** The columns with a row for each agent. `inks` and `glyphs` hold the numbers of texts. */
export const COLUMN_NAMES = ["cells", "species", "inks", "glyphs", "facings", "postures"] as const;
export type Columns = { ids: Int32Array } & { [Name in typeof COLUMN_NAMES[number]]?: Int32Array };

/** A column as the base of the next one: without the rows that are `gone`, and with zeros for newcomers. */
export function carryOver(column: Int32Array | undefined, gone: Uint8Array, count: number): Int32Array {
  if (column?.length === count && !gone.includes(1)) return column;
  const carried = new Int32Array(count);
  if (!column) return carried;
  let row = 0;
  for (let i = 0; i < column.length; i++) if (!gone[i]) carried[row++] = column[i];
  return carried;
}

/** A move of up to two cells each way is numbered within this square, so that it takes one byte. */
const SQUARE = 5;
const NEAR = 12;

export function foldMoves(cells: Int32Array, from: Int32Array, width: number): Int32Array {
  const moves = new Int32Array(cells.length);
  const perWidth = 1 / width;
  for (let i = 0; i < moves.length; i++) {
    const distance = cells[i] - from[i];
    const down = Math.floor(distance * perWidth + 0.5);
    const across = distance - down * width;
    const isNear = Math.abs(down) <= 2 && Math.abs(across) <= 2;
    moves[i] = isNear ? down * SQUARE + across : distance + Math.sign(distance) * NEAR;
  }
  return moves;
}

export function unfoldMoves(moves: Int32Array, from: Int32Array, width: number): Int32Array {
  const nearDistances = Int32Array.from({ length: SQUARE * SQUARE }, (_, place) => {
    return (Math.floor(place / SQUARE) - 2) * width + place % SQUARE - 2;
  });
  const cells = new Int32Array(moves.length);
  for (let i = 0; i < cells.length; i++) {
    const move = moves[i];
    cells[i] = from[i] + (Math.abs(move) <= NEAR ? nearDistances[move + NEAR] : move - Math.sign(move) * NEAR);
  }
  return cells;
}

export function hasTerrain({ ground, layers }: WorldProfile): boolean {
  return ground !== undefined || Object.keys(layers).length > 0;
}

// Which species a kind stands for. The first three kinds that are looked for on the grid each get a bit in the cells'
// bytes, so that looking for one touches no agent.
import type { Kind } from "./agent.ts";
import { Bit } from "./board.ts";
import { refuse } from "./errors.ts";
import { drawMarks } from "./occupancy.ts";
import { findSpecies, type Species } from "./population.ts";
import type { KnownKind, Run } from "./run.ts";

const MARKS = 3;

export function findKind(run: Run, kind: Kind): KnownKind {
  const { kinds } = run;
  for (let i = 0; i < kinds.length; i++) if (kinds[i].kind === kind) return kinds[i];
  return learnKind(run, kind);
}

function learnKind(run: Run, kind: Kind): KnownKind {
  const species = speciesOfKind(run, kind);
  const members = Uint8Array.from(run.species, (each) => Number(species.includes(each)));
  const known = { kind, species, members, mark: 0 };
  run.kinds.push(known);
  return known;
}

function speciesOfKind(run: Run, kind: Kind): Species[] {
  if (typeof kind === "string") return [findSpecies(run, kind)];
  if (typeof kind !== "function") refuse("kind", "a species' name or a class", kind, "a kind");
  return run.species.filter(({ Class }) => Object.create(Class.prototype) instanceof kind);
}

/** The bit of the cells where one of this kind stands, or 0 if all are given out. */
export function markOf(run: Run, known: KnownKind): number {
  return known.mark > 0 ? known.mark : giveMark(run, known);
}

function giveMark(run: Run, known: KnownKind): number {
  let given = 0;
  for (const { mark } of run.kinds) if (mark) given++;
  if (given === MARKS) return 0;
  known.mark = Bit.FirstMark << given;
  for (const species of known.species) species.marks |= known.mark;
  drawMarks(run);
  return known.mark;
}

/** The number alive of a kind. */
export function headcount({ species }: KnownKind): number {
  let count = 0;
  for (let i = 0; i < species.length; i++) count += species[i].alive;
  return count;
}

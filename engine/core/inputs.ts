import { refuse, whole } from "./errors.ts";
import { Bit, type Ground } from "./grid.ts";
import { copyPlacement, type Placement } from "./options.ts";
import { MAX_AGENTS } from "./population.ts";
import { checkRoom, findCell, findSpecies, place, scatter } from "./settlers.ts";
import type { Simulation } from "./simulation.ts";

/** Something done to a world from outside, after the step that it names. */
export type Input =
  | [step: number, kind: "add", species: string, count: number]
  | [step: number, kind: "place", placement: Placement]
  | [step: number, kind: "ground", x: number, y: number, ground: Ground]
  | [step: number, kind: "clear"];

/** Carries out an input whole or, if it throws, not at all. */
export function applyInput(run: Simulation, input: Input): void {
  const { population } = run, { length, nextId } = population;
  try {
    run.host(() => {
      if (input[1] === "add") {
        const species = findSpecies(run, input[2], "species");
        checkRoom(run, whole("count", input[3], 0, MAX_AGENTS), "count");
        scatter(run, species, input[3]);
      } else if (input[1] === "place") place(run, copyPlacement(input[2]));
      else if (input[1] === "ground") setGround(run, input[2], input[3], input[4]);
      else if (input[1] === "clear") run.removeFrom(0);
      else refuse("inputs", "add, place, ground or clear", input[1], "an input");
    });
  } catch (error) {
    if (population.length > length) {
      population.speciesAt(length).created -= population.length - length;
      population.nextId = nextId;
      run.removeFrom(length);
    }
    throw error;
  }
}

export function groundAt({ grid, setup }: Simulation, cell: number): Ground {
  return grid.ground[cell] & (Bit.Wall | Bit.Growth) ? setup.description.ground! : "open";
}

function setGround(run: Simulation, x: number, y: number, kind: Ground): void {
  const cell = findCell(run, x, y, "ground"), { ground: special = "open" } = run.setup.description;
  if (kind !== "open" && kind !== special) refuse("ground", [...new Set(["open", special])].join(" or "), kind);
  if (kind === groundAt(run, cell)) return;
  const { ground } = run.grid;
  if (special === "wall") {
    if (kind === "wall" && run.slotsAt(cell).length) refuse("ground", "an empty cell", `${x},${y}`, "a wall's place");
    run.openCells += kind === "wall" ? -1 : 1;
    ground[cell] = kind === "wall" ? Bit.Wall | Bit.Growth : 0;
  } else ground[cell] ^= Bit.Growth;
}

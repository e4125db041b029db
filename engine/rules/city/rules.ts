import { FIRST_DIRECTION } from "../../core/constants.ts";
import { choice } from "../../core/errors.ts";
import { Bit } from "../../core/grid.ts";
import { findSpecies } from "../../core/inputs.ts";
import { convert } from "../../core/life.ts";
import type { Species } from "../../core/population.ts";
import { ask, type Run } from "../../core/run.ts";
import { beginTurn, Purpose, turn } from "../../core/turn.ts";
import { type Person, Trait } from "./person.ts";
import { Mark } from "./sight.ts";
import { Medic } from "./species/medic.ts";
import { Zombie } from "./species/zombie.ts";

type CityRun = Run<Person>;

/** Everyone acts on what the last step left; all move; medics cure; zombies bite. */
export function advance(run: CityRun): void {
  act(run);
  move(run);
  if (run.species.some((species) => species.alive && isA(species, Medic))) cure(run);
  spread(run, Mark.Zombie, Mark.Human, "zombie", "bitten");
}

function act({ length, agents, ids, traits }: CityRun): void {
  const ways = traits[Trait.Way];
  turn.method = "act";
  for (let slot = 0; slot < length; slot++) {
    beginTurn(slot, ids[slot], Purpose.Choose);
    ways[slot] = choice(agents[slot].act(), 0, 3) << 2 | wayOf(agents[slot]);
  }
}

function wayOf(person: Person): number {
  return person.facing - FIRST_DIRECTION & 3;
}

function move({ length, cells, ground, offsets, traits }: Run): void {
  const ways = traits[Trait.Way], sides = traits[Trait.Side];
  for (let slot = 0; slot < length; slot++) {
    const cell = cells[slot], pace = ways[slot] >> 2, offset = offsets[ways[slot] &= 3];
    const first = pace + 1 >> 1 & ~ground[cell + offset] & Bit.Wall;
    const second = pace >> 1 & first & ~ground[cell + 2 * offset];
    ground[cell] = 0;
    cells[slot] = cell + (first + second) * offset;
  }
  for (let slot = 0; slot < length; slot++) ground[cells[slot]] |= sides[slot];
}

function cure(run: CityRun): void {
  const { length, cells, ground } = run;
  for (let slot = 0; slot < length; slot++) {
    const person = ask(run, slot, "spraying", Purpose.Luck);
    if (person instanceof Medic && person.spraying) ground[cells[slot]] |= Mark.Spray;
  }
  spread(run, Mark.Spray, Mark.Zombie, "human", "cured");
  for (let slot = 0; slot < length; slot++) ground[cells[slot]] &= ~Mark.Spray;
}

/** Converts everyone of one side who is on a cell with the mark, or next to one. */
function spread(run: Run, mark: Mark, side: Mark, into: string, cause: string): void {
  const { length, cells, ground } = run, sides = run.traits[Trait.Side], row = run.width + 1, caught = [];
  for (let slot = 0; slot < length; slot++) {
    const cell = cells[slot];
    const near = ground[cell] | ground[cell - 1] | ground[cell + 1] | ground[cell - row] | ground[cell + row];
    if ((near & mark) * (sides[slot] & side)) caught.push(slot);
  }
  if (!caught.length) return;
  const species = findSpecies(run, into, "species");
  for (const slot of caught) {
    ground[cells[slot]] &= ~side;
    convert(run, slot, species, cause);
  }
}

export function welcome({ agents, cells, ground, traits }: CityRun, slot: number): void {
  traits[Trait.Way][slot] = wayOf(agents[slot]);
  ground[cells[slot]] |= traits[Trait.Side][slot] = agents[slot] instanceof Zombie ? Mark.Zombie : Mark.Human;
}

/** No human is left, or no zombie after there was one. */
export function ended({ species, alive }: Run): boolean {
  const zombies = species.filter((each) => each.lived && isA(each, Zombie));
  const undead = zombies.reduce((sum, each) => sum + each.alive, 0);
  return undead === alive || !undead && zombies.length > 0;
}

function isA({ Class }: Species, Base: typeof Zombie | typeof Medic): boolean {
  return Class === Base || Class.prototype instanceof Base;
}

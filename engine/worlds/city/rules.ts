import type { AgentClass } from "../../core/agent.ts";
import type { Phase } from "../../core/description.ts";
import { choice } from "../../core/errors.ts";
import { Bit } from "../../core/grid.ts";
import { findSpecies } from "../../core/inputs.ts";
import { convert } from "../../core/life.ts";
import { settings } from "../../core/options.ts";
import type { Species } from "../../core/population.ts";
import { prompt, type Run } from "../../core/run.ts";
import { beginTurn, Purpose, turn } from "../../core/turn.ts";
import { eyes, type Person, Trait } from "./person.ts";
import { lookAhead, Mark } from "./sight.ts";
import { Medic } from "./species/medic.ts";
import { Zombie } from "./species/zombie.ts";

type CityRun = Run<Person>;

/** Everyone acts on what the last step left; all move; medics cure; zombies bite. */
export const phases: Phase<Person>[] = [look, act, move, cure, bite];

/** Notes in `plans` what everyone sees, for `Person.sees`: one tight loop is faster than a look on demand. */
function look(run: Run): void {
  const { length, cells, plans, ground, offsets } = run, ways = run.traits[Trait.Way], { sight } = settings(run);
  // Quiet species look only for the other side.
  if (!run.watched && !isMixed(run)) return void plans.fill(0);
  plans[0], ground[0]; // See "Warming" in `population.ts`.
  for (let slot = 0; slot < length; slot++) plans[slot] = lookAhead(ground, cells[slot], offsets[ways[slot]], sight);
}

function act({ length, agents, ids, plans, traits }: CityRun): void {
  const ways = traits[Trait.Way];
  agents[0], ids[0], plans[0], ways[0];
  turn.method = "act";
  try {
    for (let slot = 0; slot < length; slot++) {
      const person = agents[slot];
      beginTurn(slot, ids[slot], Purpose.Choose);
      eyes.way = ways[slot];
      eyes.seen = plans[slot];
      plans[slot] = choice(person.act(), 0, 3);
      ways[slot] = person.facing & 3;
    }
  } finally {
    eyes.way = -1;
  }
}

function move({ length, cells, ground, offsets, plans, traits }: Run): void {
  const ways = traits[Trait.Way], sides = traits[Trait.Side];
  for (let slot = 0; slot < length; slot++) {
    const cell = cells[slot], pace = plans[slot], offset = offsets[ways[slot]];
    const first = pace + 1 >> 1 & ~ground[cell + offset | 0] & Bit.Wall;
    const second = pace >> 1 & first & ~ground[cell + offset + offset | 0];
    ground[cell] = 0;
    cells[slot] = cell + (offset & -first) + (offset & -second);
  }
  for (let slot = 0; slot < length; slot++) ground[cells[slot]] |= sides[slot];
}

function cure(run: CityRun): void {
  if (!headcount(run, Medic)) return;
  const { length, cells, ground } = run;
  for (let slot = 0; slot < length; slot++) {
    const threatened = near(ground, cells[slot], run.width + 1) & Mark.Zombie;
    if (threatened && run.agents[slot] instanceof Medic && (prompt(run, slot, "cure", slot) as Medic).cure()) {
      ground[cells[slot]] |= Mark.Cure;
    }
  }
  spread(run, Mark.Cure, Mark.Zombie, "medic", "cured");
  for (let slot = 0; slot < length; slot++) ground[cells[slot]] &= ~Mark.Cure;
}

function bite(run: Run): void {
  if (isMixed(run)) spread(run, Mark.Zombie, Mark.Human, "zombie", "bitten");
}

/** The marks on a cell and on the four next to it. */
function near(ground: Uint8Array, cell: number, row: number): number {
  return ground[cell] | ground[cell - 1] | ground[cell + 1] | ground[cell - row] | ground[cell + row];
}

/** Converts everyone of one side who is on a cell with the mark, or next to one. */
function spread(run: Run, mark: Mark, side: Mark, into: string, cause: string): void {
  const { length, cells, ground } = run, sides = run.traits[Trait.Side], row = run.width + 1, caught = [];
  for (let slot = 0; slot < length; slot++) {
    if (-(near(ground, cells[slot], row) & mark) & -(sides[slot] & side)) caught.push(slot);
  }
  if (!caught.length) return;
  const species = findSpecies(run, into, "species");
  for (const slot of caught) {
    ground[cells[slot]] &= ~side;
    convert(run, slot, species, cause);
  }
}

export function welcome({ agents, cells, ground, traits }: CityRun, slot: number): void {
  traits[Trait.Way][slot] = agents[slot].facing & 3;
  ground[cells[slot]] |= traits[Trait.Side][slot] = agents[slot] instanceof Zombie ? Mark.Zombie : Mark.Human;
}

/** No human is left, or no zombie after there was one. */
export function ended(run: Run): boolean {
  return !isMixed(run) && (!run.alive || run.species.some((each) => each.lived && isA(each, Zombie)));
}

function isMixed(run: Run): boolean {
  return headcount(run, Zombie) % run.alive > 0;
}

function headcount({ species }: Run, Base: AgentClass): number {
  return species.reduce((sum, each) => isA(each, Base) ? sum + each.alive : sum, 0);
}

function isA({ Class }: Species, Base: AgentClass): boolean {
  return Class === Base || Class.prototype instanceof Base;
}

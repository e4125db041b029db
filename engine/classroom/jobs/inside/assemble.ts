import { setPolicy } from "../../../core/mod.ts";
import type { AgentClass, World, WorldClass } from "../../../mod.ts";
import { createWorld, type Start } from "../../../text/mod.ts";
import type { JobContext } from "../../sandbox/mod.ts";
import type { Lineup } from "../mod.ts";
import { PLAIN_LOOKS } from "./looks.ts";

/** A world's class and the species to add to it, for one run. */
export interface Assembly {
  World: WorldClass;
  species: Record<string, AgentClass>;
}

/** Loads a lineup afresh. In a second try, `onOddLooks` hears each time that a seat shows what is not plain. */
export function assemble(
  context: JobContext<never>,
  { world: source, entrants, hasPlainLooks }: Lineup,
  seed: number | string,
  onOddLooks?: (seat: number) => void,
): Assembly {
  const world = context.openWorld(source, seed, entrants.some(({ name }) => name));
  const species = { ...world.species };
  const watchesLooks = hasPlainLooks || context.isTraced && onOddLooks;
  let seats = 0;

  function withLooksWatched(Species: AgentClass, seat: number): AgentClass {
    // The policy is this seat's alone, and the class may play again.
    const InSeat = new Proxy(Species, {});
    setPolicy(InSeat, {
      censor(method, shown): string {
        const plain = PLAIN_LOOKS[method](shown);
        if (plain !== shown) onOddLooks?.(seat);
        return hasPlainLooks ? plain : shown;
      },
    });
    return InSeat;
  }

  for (const entrant of entrants) {
    context.beginLap();
    if (entrant.name === undefined) {
      Object.assign(species, world.load(entrant.program));
      continue;
    }
    const { name, program, species: own } = entrant;
    const seat = seats++;
    const Species = program
      ? world.loadEntry({ program, species: own, seat, name })
      : species[own] ?? world.World.description.species[own];
    species[name] = watchesLooks ? withLooksWatched(Species, seat) : Species;
  }
  return { World: world.World, species };
}

/** Builds a world at step 0, with limits that allow for its size. */
export function buildWorld(context: JobContext<never>, { World, species }: Assembly, start: Start): World {
  makeRoomFor(context, World, start);
  return createWorld(start, species, World);
}

export function makeRoomFor(context: JobContext<never>, { description }: WorldClass, start: Start): void {
  const { width = description.width, height = description.height, populations, place = [], map = "" } = start.options;
  const cells = Math.max(width * height, map.length) || 0;
  const asked = populations ? Object.values(populations) : [cells / 10];
  const added = (start.inputs ?? []).map((input) => input[1] === "add" ? input[3] : 1);
  context.makeRoom([...asked, ...added].reduce((sum, count) => sum + count, place.length) || 0, cells);
}

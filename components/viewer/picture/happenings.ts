import type { WorldEvent } from "../../../engine/mod.ts";

/** Where this share of all are born in one step, as in Life, births and quiet deaths are routine. */
const TURNOVER = 0.12;

/**
 * A step's events as an onlooker would tell them. One who is killed and replaced by its killer's kind, as in the
 * kingdom, has been converted. One who is killed with no fight has been caught, and so makes a meal. What is
 * routine is left out, as marking it would hide all else.
 */
export function asSeen(events: WorldEvent[], population: number): WorldEvent[] {
  const placeOf = ({ x, y }: WorldEvent, species?: string): string => `${x} ${y} ${species}`;
  const ofKind = (kind: WorldEvent["kind"]): WorldEvent[] => events.filter((event) => event.kind === kind);
  const births = new Set(ofKind("birth").map((birth) => placeOf(birth, birth.species)));
  const killings = new Set(ofKind("death").map((death) => placeOf(death, death.by)));
  const beaten = new Set(ofKind("fight").map(({ otherId }) => otherId));
  const isRoutine = births.size > 1 && births.size > TURNOVER * population;
  return events.flatMap((event): WorldEvent[] => {
    if (event.kind === "birth") return isRoutine || killings.has(placeOf(event, event.species)) ? [] : [event];
    if (event.kind !== "death" || beaten.has(event.id)) return [event];
    if (event.by === undefined) return isRoutine ? [] : [event];
    const byKiller = { ...event, species: event.by, by: event.species };
    if (births.has(placeOf(event, event.by))) return [{ ...byKiller, kind: "conversion" }];
    return [event, { ...byKiller, kind: "meal" }];
  });
}

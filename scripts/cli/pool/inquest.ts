import { explainStop } from "../../../engine/classroom/explain/mod.ts";
import { formatProblem, type Program } from "../../../engine/languages/program.ts";
import type { Overrun, Place } from "../sandbox/protocol.ts";

/** Who overran which limit, and where. */
export interface Stop extends Place {
  over: Overrun["over"];
  /** The time ran out after the code at this place had returned. */
  between?: boolean;
}

/** A stop in a student's words. `program` is that of the side at fault. */
export function describeStop(program: Program, { culprit, over }: Stop): string {
  return formatProblem(explainStop(program, culprit, over));
}

/** Follows a traced job, to tell afterwards whose fault its end was. */
export class Inquest {
  #places: Place[] = [];
  #current: Place = { side: 0 };
  #rss?: number;
  /** For each side, by how much the process grew while its code ran, and where it grew most at one go. */
  #growth = new Map<number, { total: number; most: number; place: Place }>();

  hear(reply: { place: Place } | { handover: number; rss: number }): void {
    if ("place" in reply) return void this.#places.push(reply.place);
    this.#charge(reply.rss);
    this.#current = this.#places[reply.handover];
  }

  /** Time runs out for the side that is running. Memory may run out for the rival of the side that took it all. */
  conclude({ over, place, rss, between }: Overrun): Stop {
    const last = this.#places[place ?? -1] ?? this.#current;
    if (over === "time") return { ...last, over, between };
    this.#charge(rss);
    const [greediest] = [...this.#growth.values()].sort((a, b) => b.total - a.total);
    return { ...greediest.place.side === last.side ? last : greediest.place, over };
  }

  #charge(rss: number): void {
    const place = this.#current, grown = Math.max(0, rss - (this.#rss ?? rss) || 0);
    const growth = this.#growth.get(place.side) ?? { total: 0, most: 0, place };
    growth.total += grown;
    if (grown > growth.most) Object.assign(growth, { most: grown, place });
    this.#growth.set(place.side, growth);
    this.#rss = rss;
  }
}

import type { Phase } from "../../core/description.ts";
import { choice } from "../../core/errors.ts";
import { bear, kill } from "../../core/life.ts";
import { fetchAhead, holder, orderEveryone } from "../../core/order.ts";
import { relocate, reserve, slotOn, speciesAt } from "../../core/population.ts";
import { random } from "../../core/random.ts";
import type { Run } from "../../core/run.ts";
import { beginTurn, Purpose, turn } from "../../core/turn.ts";
import { FIRST_ACTION, Trait } from "./constants.ts";
import type { KingdomCritter } from "./critter.ts";
import { info } from "./info.ts";

const INFECTION_CHANCE = 0.8;

/** Critters take whole turns in random order. */
export const phases: Phase<KingdomCritter>[] = [takeTurns];

function takeTurns(run: Run<KingdomCritter>): void {
  // With room for every infection, the columns stay in place throughout.
  reserve(run, run.alive);
  const count = orderEveryone(run), { length, step, tickets, agents, ids, kinds, cells, ground, offsets, traits } = run;
  const ways = traits[Trait.Way], afterHops = traits[Trait.AfterHop];
  agents[0], ids[0], kinds[0], ground[0], offsets[0], ways[0]; // See "Warming" and "Twin calls" in `population.ts`.
  for (let i = 0; i < count; i++) {
    if (!(i & 31)) fetchAhead(run, i, count);
    const slot = holder(tickets[i]);
    if (!cells[slot]) continue;
    beginTurn(slot, ids[slot], Purpose.Choose);
    turn.method = "getMove";
    const critter = agents[slot], move = kinds[slot] & 1 ? critter.getMove(info) : agents[slot].getMove(info);
    // The actions are in an order that makes RIGHT one quarter turn, and LEFT three.
    const action = choice(move, FIRST_ACTION, 4), front = cells[slot] + offsets[ways[slot]];
    if (action & 1) ways[slot] = ways[slot] + action & 3;
    else if (action) infect(run, slot, front, length);
    else if (!ground[front]) {
      relocate(run, slot, front);
      afterHops[slot] = step + 1;
    }
  }
}

/** Slots from `firstNew` on were infected in this step. */
function infect(run: Run, slot: number, front: number, firstNew: number): void {
  const target = slotOn(run, front), afterHops = run.traits[Trait.AfterHop];
  if (target < 0 || target >= firstNew || run.kinds[target] === run.kinds[slot] || afterHops[target] > run.step) return;
  beginTurn(slot, run.ids[slot], Purpose.Luck);
  if (afterHops[slot] < run.step && !random.chance(INFECTION_CHANCE)) return;
  run.traits[Trait.Infections][slot]++;
  kill(run, target, "infected", slot);
  bear(run, speciesAt(run, slot), front, run.traits[Trait.Way][target]);
}

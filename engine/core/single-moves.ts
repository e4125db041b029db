// Moves that are chosen and made one at a time, each in sight of those before it.
import type { Agent } from "./agent.ts";
import { Bit, stepFrom } from "./board.ts";
import type { Direction } from "./constants.ts";
import { MOVES } from "./directions.ts";
import { fail } from "./errors.ts";
import { noteNeighbors } from "./looks.ts";
import { relocate } from "./occupancy.ts";
import { visitInRandomOrder } from "./passes.ts";
import { type Column, handOut, slotOf } from "./population.ts";
import { positionOf, takeApart } from "./questions.ts";
import { findTrait, type Run } from "./run.ts";
import { turn } from "./turn.ts";

/** What `grid.moveOneByOne` needs to know of the rules. They are in the order of a turn. */
export interface SingleMoveRules<Member extends Agent = Agent> {
  /** If this is given, each turn begins with `noteNeighbors`, and it is the glyph of grass or food. */
  noteGrowthAs?: string;
  /** The names of traits. While one of them is above 0, an agent does no more in its turn. */
  busy?: readonly string[];
  /** `CENTER`, or a wall in the way, means staying. */
  choose(this: void, agent: Member): Direction;
  /** Called in place of a move to a cell that someone holds. It may clear the way, and move the mover itself. */
  meet?(mover: Member, other: Member): void;
  /** Called if the agent then stands on grass or food, whether it has moved or not. */
  graze?(mover: Member): void;
}

/** It is about a quarter faster than the same turn made of the grid's methods, which each check their arguments. */
export function moveOneByOne(run: Run, rules: SingleMoveRules): void {
  if (run.isShared || run.moves !== undefined) {
    fail("moveOneByOne", "moveOneByOne needs one agent to a cell, and no moves under way");
  }
  const { noteGrowthAs } = rules;
  const choice = takeApart(rules.choose, MOVES);
  const busy = (rules.busy ?? []).map((name) => findTrait(run, "busy", name));
  visitInRandomOrder(run, (agent) => {
    const { slot } = turn;
    // Quiet species never ask.
    if (noteGrowthAs !== undefined && run.keepsLooks) noteNeighbors(run, slot, noteGrowthAs);
    if (isBusy(busy, slot)) return;
    turn.method = choice.method;
    const way = positionOf(choice.call(agent), choice.first, choice.count, choice);
    turn.method = "";
    move(run, agent, way, rules);
  });
}

function isBusy(traits: readonly Column[], slot: number): boolean {
  for (let i = 0; i < traits.length; i++) if (traits[i].values[slot] > 0) return true;
  return false;
}

function move(run: Run, agent: Agent, way: number, rules: SingleMoveRules): void {
  const slot = slotOf(run, agent);
  const { bytes } = run;
  const origin = run.cells[slot];
  const target = stepFrom(run, origin, way);
  if (!(bytes[target] & (Bit.Wall | Bit.Occupied))) relocate(run, slot, target);
  else if (target !== origin && bytes[target] & Bit.Occupied) rules.meet?.(agent, handOut(run, run.occupants[target]));
  if (bytes[run.cells[slot]] & Bit.Growth && run.agents[slot] === agent) rules.graze?.(agent);
}

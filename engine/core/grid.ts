import type { Agent } from "./agent.ts";
import { Flag } from "./flag.ts";
import { GridChanges } from "./grid-changes.ts";
import { acceptLook } from "./looks.ts";
import { type MoveRules, moveTogether } from "./moves.ts";
import { visitById, visitInRandomOrder } from "./passes.ts";
import { GONE, slotOf } from "./population.ts";
import { callAgent, callAgentBy } from "./questions.ts";
import { type Random, random } from "./random.ts";
import { currentRun, type Run } from "./run.ts";
import { moveOneByOne, type SingleMoveRules } from "./single-moves.ts";
import { Trait } from "./trait.ts";
import { keyed, Purpose, toFraction, turn } from "./turn.ts";
import { type WalkRules, walkTogether } from "./walks.ts";

/** The names of a class's methods. */
export type MethodOf<Owner> = {
  [Name in keyof Owner & string]: Owner[Name] extends (...args: never[]) => unknown ? Name : never;
}[keyof Owner & string];

type ArgumentsOf<Method> = Method extends (...args: infer Arguments) => unknown ? Arguments : never;
type ResultOf<Method> = Method extends (...args: never[]) => infer Result ? Result : never;

/**
 * A world as its rules and its actors see it. This part gives out the turns; the classes that it extends have the
 * cells, the senses and the changes.
 */
export class Grid<
  Member extends Agent = Agent,
  Option extends string = string,
  TraitName extends string = string,
  Rules = object,
> extends GridChanges<Member> {
  /** The numbers that the rules keep on each agent, by the names in the definition's `traits`. */
  readonly traits: Readonly<Record<TraitName, Trait<Member>>>;
  /** The definition's `rules`. Call them through this, so that a variation's take their place. */
  readonly rules: Readonly<Rules>;
  readonly #run: Run;

  /** @internal */
  constructor(run: Run, rules: Rules) {
    super(run);
    this.#run = run;
    this.rules = rules;
    const traits = run.description.traits.map((name, index) => [name, new Trait(run, run.traits[index])]);
    this.traits = Object.fromEntries(traits);
  }

  /** The number of the step that is being taken, from 1; between steps, the steps taken. */
  get steps(): number {
    return this.#run.step;
  }

  /** Whether a step is being taken. It is not while the world is set up, or while someone adds to it. */
  get isStepping(): boolean {
    return this.#run.isStepping === Flag.Yes;
  }

  /** The present values of the world's own options. */
  get options(): Readonly<Record<Option, number>> {
    return this.#run.settings;
  }

  /** The rules' source of chance. In an agent's turn it is that agent's `random`. */
  get random(): Random {
    return random;
  }

  /** The living agent whose turn it is, or that is being asked or built. */
  get current(): Member | undefined {
    const { run, agents, slot } = turn;
    const agent = slot >= 0 && run === this.#run ? agents[slot] : GONE;
    return agent === GONE ? undefined : agent as Member;
  }

  /** An agent's `nth` lucky number in this step, in [0, 1). Its own draws cannot change it, so it suits a coin toss. */
  luck(agent: Member, nth = 0): number {
    return toFraction(keyed(this.idOf(agent), Purpose.Luck + nth));
  }

  /** Gives a turn to each agent that was alive when the step began and still is, in order of id. */
  each(visit: (agent: Member) => void): void {
    visitById(this.#run, visit as (agent: Agent) => void);
  }

  /** As `each`, in random order. */
  inRandomOrder(visit: (agent: Member) => void): void {
    visitInRandomOrder(this.#run, visit as (agent: Agent) => void);
  }

  /** Everyone chooses a direction; then the moves are made one by one, in random order. Agents must not share cells. */
  moveTogether(rules: MoveRules<Member>): void {
    moveTogether(this.#run, rules as MoveRules);
  }

  /** In random order, each agent chooses a direction and moves at once. Agents must not share cells. */
  moveOneByOne(rules: SingleMoveRules<Member>): void {
    moveOneByOne(this.#run, rules as SingleMoveRules);
  }

  /** Everyone chooses a number of cells; then all walk that far ahead, or up to a wall. Agents must share cells. */
  walkTogether(rules: WalkRules<Member>): void {
    walkTogether(this.#run, rules as WalkRules);
  }

  /** Does `deed` in a further turn of this agent's, if it still lives: once everyone has chosen, or as the step ends. */
  postpone(agent: Member, deed: () => void): void {
    slotOf(this.#run, agent);
    this.#run.postponed.push([agent, deed]);
  }

  /** Calls an agent's method, so that its draws are its own and a fault in it is laid to its species. */
  call<Called extends Member, Name extends MethodOf<Called>>(
    agent: Called,
    method: Name,
    ...args: ArgumentsOf<Called[Name]>
  ): ResultOf<Called[Name]> {
    const run = this.#run;
    return callAgent(run, slotOf(run, agent), method, args) as ResultOf<Called[Name]>;
  }

  /** As `call`. Any result but one of the `answers` is that species' fault. */
  ask<Asked extends Member, Name extends MethodOf<Asked>, Answer>(
    agent: Asked,
    method: Name,
    answers: readonly Answer[],
    ...args: ArgumentsOf<Asked[Name]>
  ): Answer {
    const run = this.#run;
    return callAgent(run, slotOf(run, agent), method, args, answers) as Answer;
  }

  /** Asks an agent for its glyph now. The reading that others see stays as it is. */
  askForGlyph(agent: Member): string {
    const run = this.#run;
    const slot = slotOf(run, agent);
    return callAgentBy(run, slot, "toString", () => acceptLook(run, slot, "toString", agent.toString()));
  }
}

/** The grid of the world that is running now, if one is. A base class senses through it, and keeps it from species. */
export function currentGrid<Own = Grid>(): Own | undefined {
  return currentRun()?.grid as Own | undefined;
}

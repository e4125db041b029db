import { type RunningCode, runningCode } from "../../core/mod.ts";
import type { Culprit } from "../../languages/program/mod.ts";
import { CALL_SHARE, LAP_TURNS, type Overrun, type Place, type Setup } from "../executor/mod.ts";
import { MemoryLedger } from "./memory.ts";
import { type Loop, LoopSurvey } from "./survey.ts";

/** A host's means to measure code, and to end a sandbox whose code cannot be made to stop. */
export interface Watchdog {
  /** The milliseconds on the clock that counts: the processor's, where the host has it. */
  now(): number;
  /** The bytes in use, where the host can tell. */
  memory?(): number;
  /** Ends the sandbox unless this is called again within so long, or as soon as it uses more memory. */
  allow(milliseconds: number, bytes: number): void;
  /** Says where the code is, for the report of such an end. */
  mark(place: Place): void;
}

/** One program in one seat. Each has limits of its own. */
export type Party = Pick<Place, "program" | "seat">;

/** A call into a party's code. */
interface Call {
  party: Party;
  culprit: Culprit;
}

/** The most milliseconds that work off the clock may take. */
const OWN_WORK = 30_000;
/** The milliseconds between two readings of the clock that counts, which may be slow to read. */
const TICK = 5;
/** One tick counts for no more than this towards a call, so that a pause alone makes no call too long. */
const LONGEST_TICK = 250;
/** Even the quick clock costs as much as dozens of rounds of a loop. */
const ROUNDS_PER_LOOK = 64;
const TURNS_PER_LOOK = 500;
/** How many times its limit a traced lap may take in all. Tracing multiplies the engine's own time. */
const TRACING_MARGIN = 20;
/** With more calls than this for each turn, it is the caller that does not stop. */
const CALLS_PER_TURN = 50;

/**
 * Holds code to its limits. A first try counts all time together, so that it costs next to nothing. A traced try hears
 * of every call, counts each party's time and memory apart, and so can say who passed a limit, and where.
 */
export class Meter {
  /** Set once a limit is passed. The sandbox is of no more use then. */
  overrun?: Overrun;
  readonly #setup: Setup;
  readonly #watchdog: Watchdog;
  readonly #onOverrun: (overrun: Overrun) => void;

  #lastTick = 0;
  #clock = 0;
  #roundsLeft = 0;
  #stride = 0;

  #lapLimit = 0;
  #lapTime = 0;
  #lapTurns = 0;
  readonly #timeOf = new Map<Party | undefined, number>();

  /** The calls under way, outermost first. Only a traced try knows them. */
  readonly #calls: Call[] = [];
  #callTime = 0;
  #timedCode?: RunningCode;
  #callsLeft = 0;
  /** The last loop that went round outside any call: one of the rules, or of a check. */
  #outerLoop?: Loop;
  #survey?: LoopSurvey;
  #place: Place = {};

  #memory!: MemoryLedger<Party>;

  constructor(setup: Setup, watchdog: Watchdog, onOverrun: (overrun: Overrun) => void) {
    this.#setup = setup;
    this.#watchdog = watchdog;
    this.#onOverrun = onOverrun;
  }

  get isTraced(): boolean {
    return this.#setup.isTraced;
  }

  /** The bytes that a party may keep. */
  get memoryLimit(): number {
    return this.#memory.limit;
  }

  beginJob(): void {
    this.#memory = new MemoryLedger(this.#setup.megabytes, () => this.#watchdog.memory?.() ?? 0);
    this.beginLap();
  }

  /** Raises the memory limit for this job, by what its world takes. */
  addMemory(megabytes: number): void {
    this.#memory.raiseLimit(megabytes);
    this.#keepAlive();
  }

  /** Starts a lap. It is longer if it is to have more `turns` than usual, or if `seconds` says so. */
  beginLap(turns = 0, seconds = this.#setup.seconds * Math.max(1, turns / LAP_TURNS)): void {
    this.#throwIfOver();
    this.#lapLimit = seconds * 1000;
    this.#lapTime = 0;
    this.#lapTurns = 0;
    this.#timeOf.clear();
    this.#callTime = 0;
    this.#callsLeft = CALLS_PER_TURN * Math.max(turns, LAP_TURNS / 5);
    this.#outerLoop = undefined;
    this.#lastTick = performance.now();
    this.#keepAlive();
  }

  /** Counts the turns of the next step. Returns whether they start a new lap. */
  count(turns: number): boolean {
    const isLookDue = (this.#lapTurns % TURNS_PER_LOOK) + turns >= TURNS_PER_LOOK;
    if (isLookDue || this.overrun) this.#look(undefined);
    const isFull = this.#lapTurns + turns > LAP_TURNS;
    if (isFull) this.beginLap(turns);
    this.#lapTurns += turns;
    this.#callsLeft = CALLS_PER_TURN * (turns + 100);
    return isFull;
  }

  /** Does work of our own, which counts towards no limit. */
  offTheClock(work: () => void): void {
    const start = performance.now();
    this.#watchdog.allow(OWN_WORK, Infinity);
    work();
    this.#lastTick += performance.now() - start;
    this.#keepAlive();
  }

  /** A loop of a party's goes round. */
  loop(party: Party, line: number): void {
    if (--this.#roundsLeft >= 0) return;
    const loop = { party, line };
    if (this.isTraced && !this.#calls.length) {
      this.#outerLoop = loop;
      this.#moveTo(party, runningCode());
    }
    if (this.#survey?.count(loop)) this.#blameLongCall();
    const isSlow = this.#look(party, line);
    // Slow rounds may each be eating memory, so they are watched one by one.
    this.#stride = isSlow || this.isTraced ? 0 : Math.min(2 * this.#stride + 1, ROUNDS_PER_LOOK);
    this.#roundsLeft = this.#stride;
  }

  /** Traced only: a function of a party's is entered. */
  enter(party: Party, line: number): void {
    if (!this.#calls.length) this.#moveTo(party, runningCode());
    if (this.#survey?.isOver) this.#blameLongCall(line);
    this.#look(party, line);
  }

  /** Does `work`, which calls into a party's code. */
  call<Result>(party: Party, species: string, method: string, work: () => Result): Result {
    const outer = this.#calls.at(-1);
    if (outer?.party === party) return work();
    if (!outer) this.#callTime = 0;
    if (!this.isTraced) return work();
    const call = { party, culprit: { species, method, step: runningCode()?.step } };
    this.#moveTo(party, call.culprit);
    this.#look(undefined);
    this.#callsLeft--;
    this.#calls.push(call);
    try {
      return work();
    } finally {
      if (this.#survey && !outer) this.#blameLongCall();
      this.#look(party);
      this.#calls.pop();
      if (outer) this.#moveTo(outer.party, outer.culprit);
    }
  }

  /** Reports an overrun, and throws. The code may catch that, so all else here throws from then on. */
  stop(overrun: Overrun): never {
    if (!this.overrun) this.#onOverrun(overrun);
    this.overrun ??= overrun;
    this.#roundsLeft = 0;
    throw new Error("the code was stopped");
  }

  #throwIfOver(): void {
    if (this.overrun) this.stop(this.overrun);
  }

  /** If a tick has passed, charges it to the party whose code ran, and returns true. */
  #look(running: Party | undefined, line?: number): boolean {
    this.#throwIfOver();
    const now = performance.now();
    if (now - this.#lastTick < TICK) return false;
    const clock = this.#watchdog.now();
    // That clock was last read before this lap, perhaps.
    const elapsed = Math.min(clock - this.#clock, now - this.#lastTick);
    this.#lastTick = now;
    this.#clock = clock;
    this.#keepAlive();
    if (running) this.#chargeCall(elapsed, line);
    this.#chargeLap(this.#calls.at(-1)?.party ?? running, elapsed, line);
    return true;
  }

  #chargeCall(elapsed: number, line?: number): void {
    const code = runningCode();
    if (!this.#calls.length && !isSameCall(code, this.#timedCode)) this.#callTime = 0;
    this.#timedCode = code;
    this.#callTime += Math.min(elapsed, LONGEST_TICK);
    // The rules' one call does the whole step, which grows with the world.
    const limit = code?.species ? this.#setup.seconds * 1000 : this.#lapLimit;
    if (this.#callTime <= limit * CALL_SHARE || this.#survey) return;
    if (!this.isTraced || line === undefined) this.stop({ over: "time", ...this.#place });
    this.#survey = new LoopSurvey();
  }

  #chargeLap(party: Party | undefined, elapsed: number, line?: number): void {
    const spent = (this.#timeOf.get(party) ?? 0) + elapsed;
    this.#timeOf.set(party, spent);
    this.#lapTime += elapsed;
    if (this.#lapTime <= this.#lapLimit || this.#survey) return;
    if (!this.isTraced) this.stop({ over: "time" });
    if (this.#callsLeft < 0 && this.#outerLoop) this.#blameLoop(this.#outerLoop);
    if (party && spent > this.#lapLimit) {
      this.stop({ over: "time", ...this.#place, line: this.#calls.length ? undefined : line });
    }
    if (this.#lapTime <= this.#lapLimit * TRACING_MARGIN) return;
    if (this.#outerLoop) this.#blameLoop(this.#outerLoop);
    this.stop({ over: "time" });
  }

  #blameLongCall(line?: number): never {
    const loop = this.#survey!.outermost;
    if (loop) this.#blameLoop(loop);
    this.stop({ over: "time", ...this.#place, line });
  }

  #blameLoop({ party, line }: Loop): never {
    const isOutsideCalls = !this.#calls.length && party === this.#memory.holder;
    const culprit = isOutsideCalls ? this.#place.culprit : this.#calls.find((call) => call.party === party)?.culprit;
    this.stop({ over: "time", ...party, culprit, line });
  }

  #moveTo(party: Party, culprit?: Culprit): void {
    const isNewParty = party !== this.#memory.holder;
    if (!isNewParty && isSameCulprit(culprit, this.#place.culprit)) return;
    if (isNewParty && !this.#memory.handTo(party)) this.stop({ over: "memory", ...this.#place });
    if (isNewParty) this.#keepAlive();
    this.#place = { ...party, culprit };
    this.#watchdog.mark(this.#place);
  }

  #keepAlive(): void {
    this.#watchdog.allow(this.#lapLimit, this.#memory.ceiling);
  }
}

function isSameCulprit(a?: Culprit, b?: Culprit): boolean {
  return a?.species === b?.species && a?.method === b?.method && a?.step === b?.step;
}

function isSameCall(a?: RunningCode, b?: RunningCode): boolean {
  return a !== undefined && a.id === b?.id && isSameCulprit(a, b);
}

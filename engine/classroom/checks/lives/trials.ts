import type { Subject } from "../subject.ts";
import { performAll, type Performance } from "./perform.ts";
import { basicSituations, sampleSituations, type Situation } from "./situations.ts";
import type { Setting } from "./terms.ts";

/** Where more of the situations than this end in a fault, too little is seen to pass any check. */
const MOST_FAULTS = 0.9;

/** One species' performances. They are made when first needed, and all its checks share them. */
export class Trials {
  readonly subject: Subject;
  readonly setting: Setting;
  readonly #basic: Performance[][] = [];
  readonly #samples: Performance[][] = [];

  constructor(subject: Subject, setting: Setting) {
    this.subject = subject;
    this.setting = setting;
  }

  basic(round = 0): Performance[] {
    this.#basic[round] ??= this.performAll(basicSituations(this.setting, round));
    return this.#basic[round];
  }

  samples(round = 0): Performance[] {
    this.#samples[round] ??= this.performAll(sampleSituations(this.setting, round));
    return this.#samples[round];
  }

  /** These trials, or others like them if the samples of these leave the method out. */
  recording(method: string): Trials {
    const { setup } = this.setting;
    if (!setup.steady.includes(method)) return this;
    const steady = setup.steady.filter((each) => each !== method);
    return new Trials(this.subject, { ...this.setting, setup: { ...setup, steady } });
  }

  /** These are not kept. */
  performAll(situations: readonly Situation[], luck = 0): Performance[] {
    return performAll(this.subject, this.setting, situations, luck);
  }

  /** Throws the first fault that a check of `method` must answer for. One in a hook is laid to the critter's turn. */
  throwFault(performances: readonly Performance[], method: string): void {
    const { answering } = this.setting.setup;
    const turn = this.setting.staging?.turn ?? "";
    const faults = performances.flatMap(({ fault }) => fault ?? []);
    const isMain = method === turn || (!answering.includes(turn) && method === answering.at(-1));
    const own = faults.find((fault) => fault.method === method || (isMain && !answering.includes(fault.method)));
    if (own) throw own;
    if (faults.length > MOST_FAULTS * performances.length) throw faults[0];
  }
}

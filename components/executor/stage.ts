import { LoadError } from "../../engine/classroom/explain/mod.ts";
import {
  explain,
  explainStop,
  formatProblem,
  listChecks,
  load,
  type LoadOptions,
  type PendingCheck,
} from "../../engine/classroom/sandbox/mod.ts";
import { turn } from "../../engine/core/turn.ts";
import { type AgentClass, SpeciesError } from "../../engine/mod.ts";
import type { TextError } from "../../engine/text/mod.ts";
import { checkFrame } from "../../engine/session/check.ts";
import type { Frame } from "../../engine/session/protocol.ts";
import { Session } from "../../engine/session/session.ts";
import * as shared from "../critter-lab/java/shared.ts";
import { toCheckResult, toFailure } from "./data.ts";
import type { Cast, Failure, Message, Request } from "./protocol.ts";
import { type Stop, Stopwatch } from "./stopwatch.ts";

/** Turns the source of Java's runtime into the function that it is. */
type Evaluate = (source: string) => (engine: typeof shared) => LoadOptions["java"];

/** In the worker: runs a lab's code, in a world or under its checks, and explains what goes wrong. */
export class Stage {
  readonly #post: (message: Message) => void;
  readonly #evaluate: Evaluate;
  readonly #stopwatch = new Stopwatch();
  readonly #session = new Session((seed) => this.#load(seed));
  #entrants: Cast["entrants"] = [];
  /** The entrant that was loaded last, which is at fault if loading fails. */
  #loading = 0;
  #java: LoadOptions["java"];
  #traceable = false;
  #tracing = false;
  #checks: PendingCheck[] = [];

  constructor(post: (message: Message) => void, evaluate: Evaluate) {
    this.#post = post;
    this.#evaluate = evaluate;
    harden(this.#stopwatch.guard);
  }

  answer(request: Request): { value?: unknown; failure?: Failure } {
    let outcome;
    this.#stopwatch.reset();
    try {
      outcome = { value: this.#carryOut(request) };
    } catch (thrown) {
      outcome = { failure: toFailure(this.#explain(thrown)) };
    }
    const { stop } = this.#stopwatch;
    return stop ? { failure: this.#explainStop(stop) } : outcome;
  }

  #carryOut(request: Request): unknown {
    switch (request.kind) {
      case "prepare": {
        const { entrants, javaRuntime } = request.cast;
        if (javaRuntime) this.#java ??= harden(this.#evaluate(javaRuntime)(shared));
        this.#entrants = entrants;
        this.#traceable = !!request.traceable;
        return;
      }
      case "command":
        this.#tracing = !!request.trace;
        return slim(this.#session.answer(request.command));
      case "listChecks":
        try {
          this.#checks = listChecks(this.#entrants[0].program, {
            ...this.#options(),
            checks: request.checks,
            species: request.species,
          });
        } catch (thrown) {
          throw new Error(`This exercise's checks have a mistake. ${formatProblem(explain(thrown, request.checks!))}`);
        }
        return this.#checks.map(({ species, name }) => ({ species, name }));
      case "runCheck":
        return toCheckResult(this.#checks[request.index].run());
    }
  }

  #options(): Pick<LoadOptions, "java" | "globals"> {
    return { java: this.#java, globals: { $guard: this.#stopwatch.guard } };
  }

  #load(seed: number | string): Record<string, AgentClass> {
    const post = this.#post, all: Record<string, AgentClass> = {};
    post({ kind: "loaded" });
    this.#entrants.forEach(({ program, name, species }, index) => {
      this.#loading = index;
      const classes = load(program, {
        ...this.#options(),
        seed,
        print: (text) => post({ kind: "printed", text, step: turn.run?.step ?? 0 }),
        trace: this.#traceable
          ? (culprit) =>
            this.#tracing &&
            post({ kind: "calling", culprit: { ...culprit, species: culprit.species && (name ?? culprit.species) } })
          : undefined,
      });
      Object.assign(all, name ? { [name]: classes[species!] } : classes);
    });
    return all;
  }

  #entrantOf(species?: string): Cast["entrants"][number] {
    return this.#entrants.find(({ name }) => name === species) ?? this.#entrants[this.#loading];
  }

  #explain(thrown: unknown): Failure {
    if (thrown instanceof SpeciesError || thrown instanceof LoadError) {
      const { program, species } = this.#entrantOf((thrown as SpeciesError).species);
      const problem = explain(thrown, program, species);
      return { message: problem.message, problem };
    }
    const { message, option, example } = thrown as TextError;
    return { message, option, example };
  }

  #explainStop({ culprit, line }: Stop): Failure {
    const { program, species } = this.#entrantOf(culprit?.species), origin = program.origins[line - 1];
    const problem = explainStop(program, culprit?.species && species ? { ...culprit, species } : culprit);
    if (origin) [problem.file, problem.line] = origin;
    return { message: problem.message, problem };
  }
}

/**
 * The page checks all that it gets, but only after copying it, and a glyph may be a gigabyte long. Posting the cells as
 * they are would also copy the engine's other columns, which share their buffer.
 */
function slim(frame: Frame): Frame {
  const copy = checkFrame(frame);
  if (copy.scene) copy.scene.cells = copy.scene.cells.slice();
  return copy;
}

// The executors that a page's labs share. Each starts its workers when it is asked, and ends them when it is idle.
import type { Executor } from "../../../engine/classroom/executor/mod.ts";
import { labExecutor } from "../../executor/mod.ts";
import { runtimeOf } from "./languages.ts";

const MAX_SPARRING_CORES = 4;

let forQuestions: Executor | undefined;
let forSparring: Executor | undefined;

/** For what someone is waiting for: a world's description, the checks, an agent's calls. */
export function questionExecutor(): Executor {
  forQuestions ??= labExecutor({ runtimeOf });
  return forQuestions;
}

export function sparringExecutor(): Executor {
  forSparring ??= labExecutor({ runtimeOf, cores: Math.min(navigator.hardwareConcurrency, MAX_SPARRING_CORES) });
  return forSparring;
}

// A class's work, with the world and the assignment that it is for.
import {
  type Assignment,
  attributesOfAssignment,
  readAssignment,
  worldOfAssignment,
} from "../../../engine/classroom/assignment/mod.ts";
import { DEFAULT_LIMITS, type Executor, type Limits, type Watch } from "../../../engine/classroom/executor/mod.ts";
import { type CompiledSubmission, compileSubmissions } from "../../../engine/classroom/grading/mod.ts";
import { knownStockWorld, type KnownWorld } from "../../../engine/classroom/jobs/mod.ts";
import { fileOf, folderOf, type Submission } from "../../../engine/classroom/submissions/mod.ts";
import type { SourceFile } from "../../../engine/languages/mod.ts";
import { toNumber } from "../../../engine/text/mod.ts";
import { staffExecutor } from "../../executor/staff/mod.ts";
import { guessWorld } from "./guess.ts";

/** All that the teacher has given, as plain data. */
export interface Materials {
  /** The name of the file or folder that the submissions came from. */
  download?: string;
  submissions?: Submission[];
  /** The stock world that the teacher chose. Without it or an assignment, the world is guessed. */
  rules?: string;
  assignment?: { name: string; files: SourceFile[] };
  /** What to mark against where there is no assignment. */
  solution?: SourceFile[];
}

/** The materials, read and compiled. Close its executor when it is replaced. */
export interface Classroom {
  readonly materials: Materials;
  readonly executor: Executor;
  readonly submissions: Submission[];
  readonly compiled: CompiledSubmission[];
  readonly world: KnownWorld;
  readonly assignment?: Assignment;
  /** What the assignment says of the world's size and options. */
  readonly attributes: Record<string, string>;
}

/** @throws {Failure} if the assignment is wrong. */
export async function openClassroom(materials: Materials, watch: Watch): Promise<Classroom> {
  const { submissions = [] } = materials;
  const assignment = materials.assignment && await assignmentOf(materials.assignment);
  const executor = staffExecutor(limitsOf(assignment));
  try {
    const world = assignment
      ? await worldOfAssignment(executor, assignment, watch)
      : await stockWorldFor(materials, executor, watch);
    const compiled = await compileSubmissions(executor, world, submissions, watch);
    const attributes = assignment ? attributesOfAssignment(assignment, world.profile) : {};
    return { materials, executor, submissions, compiled, world, assignment, attributes };
  } catch (error) {
    executor.close();
    throw error;
  }
}

function assignmentOf({ name, files }: NonNullable<Materials["assignment"]>): Promise<Assignment> {
  return readAssignment(folderOf(name, files.map(({ name, text }) => fileOf(name, new Blob([text])))));
}

async function stockWorldFor(materials: Materials, executor: Executor, watch: Watch): Promise<KnownWorld> {
  const { rules, submissions = [] } = materials;
  return rules ? knownStockWorld(rules) : await guessWorld(executor, submissions, watch);
}

function limitsOf(assignment?: Assignment): Limits {
  function limit(key: string, usual: number): number {
    const text = assignment?.flags.get(key)?.value;
    return text ? toNumber(text.replace(/\s*s$/, "")) as number : usual;
  }
  return {
    seconds: limit("time-limit", DEFAULT_LIMITS.seconds),
    megabytes: limit("memory-limit", DEFAULT_LIMITS.megabytes),
  };
}

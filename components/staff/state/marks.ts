import { ownOptionsOf } from "../../../engine/classroom/assignment/mod.ts";
import type { Watch } from "../../../engine/classroom/executor/mod.ts";
import {
  type FilledGradebook,
  type Grade,
  gradeAll,
  Gradebook,
  type Mark,
  narrowScheme,
  prepareMarking,
  type Scheme,
} from "../../../engine/classroom/grading/mod.ts";
import type { FileEntry } from "../../../engine/classroom/submissions/mod.ts";
import type { Classroom } from "./classroom.ts";

/** A check, and how many of those who could be checked failed it. */
export interface Stumble {
  check: Mark;
  failed: number;
}

/** The species for which there are checks, and those of them that the teacher did not set. */
export interface Ticks {
  species: string[];
  skipped: string[];
}

/** A class's marks, and the gradebook that they go into. */
export class Marks implements Ticks {
  /** In the order of the submissions. */
  grades?: Grade[];
  species: string[] = [];
  skipped: string[] = [];
  gradebook?: Gradebook;
  column?: string;
  readonly #classroom: Classroom;

  /** The teacher's choices for `earlier` marks hold on, as after a late submission. */
  constructor(classroom: Classroom, earlier?: Marks) {
    this.#classroom = classroom;
    this.gradebook = earlier?.gradebook;
    this.column = earlier?.column;
    if (!earlier || !hasSameChecks(classroom, earlier.#classroom)) return;
    this.species = earlier.species;
    this.skipped = earlier.skipped;
  }

  get ticks(): Ticks {
    return { species: this.species, skipped: this.skipped };
  }

  async mark(watch: Watch, skipped = this.skipped): Promise<void> {
    const { executor, world, submissions, assignment, attributes, materials } = this.#classroom;
    const whole: Scheme = {
      solution: materials.solution,
      ...assignment,
      options: ownOptionsOf(attributes, world.profile),
    };
    const wanted = this.species.filter((name) => !skipped.includes(name));
    const scheme = skipped.length ? narrowScheme(whole, wanted.map((value) => ({ value, where: "species" }))) : whole;
    const marking = await prepareMarking(executor, world, scheme, watch);
    this.grades = await gradeAll(executor, submissions, marking, watch);
    this.skipped = skipped;
    if (!skipped.length) this.species = [...new Set(marking.checks.map(({ species }) => species))];
  }

  /** The checks that somebody failed, the most failed first. */
  stumbles(): Stumble[] {
    const checked = this.grades?.filter(({ fault }) => !fault) ?? [];
    const stumbles = (checked[0]?.checks ?? []).map((check, index) => {
      return { check, failed: checked.filter(({ checks }) => !checks[index].passed).length };
    });
    return stumbles.filter(({ failed }) => failed > 0).sort((a, b) => b.failed - a.failed);
  }

  /** @throws {Failure} if the file is no platform's gradebook. */
  async openGradebook(file: FileEntry): Promise<void> {
    this.gradebook = new Gradebook(await file.read());
    this.column = undefined;
  }

  /** The file to import, or why there is none yet, as when the teacher has still to choose a column. */
  fillGradebook(): { filled?: FilledGradebook; doubt?: string } {
    if (!this.gradebook || !this.grades) return {};
    const { assignment } = this.#classroom;
    const column = this.column ?? (assignment?.flags.get("column")?.value || undefined);
    try {
      return { filled: this.gradebook.fill(this.grades, { column, title: assignment?.title }) };
    } catch (error) {
      return { doubt: (error as Error).message };
    }
  }
}

function hasSameChecks({ world, materials }: Classroom, other: Classroom): boolean {
  return world.profile.name === other.world.profile.name &&
    materials.assignment === other.materials.assignment && materials.solution === other.materials.solution;
}

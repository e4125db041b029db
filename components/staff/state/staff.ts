import { Failure, type Watch } from "../../../engine/classroom/executor/mod.ts";
import type { Entry, FileEntry } from "../../../engine/classroom/submissions/mod.ts";
import { Journal, readAliases } from "../../../engine/classroom/tournament/mod.ts";
import { BrowserJournal } from "../browser/journal-storage.ts";
import { keep, recall } from "../browser/tab-storage.ts";
import { readAssignmentFiles, readClass, sortArrivals } from "./arrivals.ts";
import { type Classroom, type Materials, openClassroom } from "./classroom.ts";
import { Marks, type Ticks } from "./marks.ts";
import { type Entries, Tournament } from "./tournament.ts";

export type Step = "class" | "marks" | "tournament";

/** All that the staff page knows, and what of it a reload brings back. */
export class StaffState {
  step: Step = recall<Step>("step") ?? "class";
  classroom?: Classroom;
  marks?: Marks;
  tournament?: Tournament;
  /** False if the class is too large for the tab to keep. */
  survivesReload = true;
  #matches?: { storage: BrowserJournal; journal: Journal };

  /** Whether finished matches outlast the page. */
  get keepsMatches(): boolean {
    return this.#matches?.storage.isKept ?? true;
  }

  /** Opens what the tab had before a reload. */
  async restore(watch: Watch): Promise<void> {
    const materials = recall<Materials>("materials");
    if (materials) await this.change(materials, watch);
    if (this.marks) Object.assign(this.marks, recall<Ticks>("ticks"));
  }

  /** Takes other materials. If they cannot be used, all stays as it was. */
  async change(change: Materials, watch: Watch): Promise<void> {
    const materials = { ...this.classroom?.materials, ...change };
    const classroom = await openClassroom(materials, watch);
    if (watch.signal?.aborted) return classroom.executor.close();
    const entries = this.tournament?.entries ?? recall<Entries>("entries");
    const isOtherAssignment = this.classroom && "assignment" in change;
    this.classroom?.executor.close();
    this.classroom = classroom;
    this.marks = new Marks(classroom, this.marks);
    this.tournament = new Tournament(classroom, isOtherAssignment ? { ...entries, typed: {} } : entries);
    this.survivesReload = keep("materials", materials);
    await this.goTo(this.step, watch);
  }

  /** Takes whatever was dropped: students' work, an assignment, a gradebook or aliases. */
  async receive(entries: Entry[], watch: Watch): Promise<void> {
    if (!entries.length) throw new Failure("There are no files in what was dropped.");
    const { work, assignment, spreadsheet } = await sortArrivals(entries);
    const change: Materials = work.length ? await readClass(work) : {};
    if (assignment) change.assignment = await readAssignmentFiles([assignment]);
    if (work.length || assignment) {
      await this.change(change, watch);
      this.step = "class";
    }
    if (!spreadsheet) return;
    if (!this.classroom?.submissions.length) {
      throw new Failure("Drop the students' work first, and then the gradebook.");
    }
    if (this.step === "tournament") return await this.openAliases(spreadsheet);
    await this.marks!.openGradebook(spreadsheet);
    this.step = "marks";
  }

  async goTo(step: Step, watch: Watch): Promise<void> {
    this.step = step;
    if (step === "tournament" && !this.tournament!.usualField) await this.tournament!.listEntries(watch);
  }

  async openAliases(file: FileEntry): Promise<void> {
    const { aliases, strangers } = readAliases(await file.read(), this.classroom!.submissions);
    for (const [name, alias] of Object.entries(aliases)) this.tournament!.setAlias(name, alias);
    if (strangers.length) throw new Failure(`The other aliases are in, but nobody here is ${strangers.join("; ")}.`);
  }

  async holdTournament(watch: Watch): Promise<void> {
    if (!this.#matches) {
      const storage = await BrowserJournal.open();
      this.#matches = { storage, journal: new Journal(storage) };
    }
    try {
      await this.tournament!.hold(this.#matches.journal, watch);
    } finally {
      this.#matches.storage.flush();
    }
  }

  /** Keeps the teacher's place and choices for a reload. */
  keepChoices(): void {
    if (!this.tournament) return;
    keep("step", this.step);
    keep("entries", this.tournament.entries);
    keep("ticks", this.marks!.ticks);
  }

  /** Removes the class and its matches from the browser. */
  async forget(): Promise<void> {
    this.classroom?.executor.close();
    this.classroom = undefined;
    this.marks = undefined;
    this.tournament = undefined;
    this.step = "class";
    for (const key of ["materials", "step", "entries", "ticks"]) keep(key, undefined);
    (this.#matches?.storage ?? await BrowserJournal.open()).clear();
    this.#matches = undefined;
  }
}

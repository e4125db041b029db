import type { Watch } from "../../../engine/classroom/executor/mod.ts";
import {
  type Choices,
  choicesOf,
  enter,
  type Field,
  hold,
  type Journal,
  planTournament,
  recordMatch,
  type Results,
} from "../../../engine/classroom/tournament/mod.ts";
import { DATA_FOLDER, publicNames, resultsSite, type SiteFile, type SiteOptions } from "../../results/site/mod.ts";
import { LICENSES, RESULTS_SCRIPT } from "../built.ts";
import type { Classroom } from "./classroom.ts";
import { type Form, readForm, usualForm } from "./form.ts";

/** What the teacher has chosen, as plain data. */
export interface Entries {
  /** The fields of the form that differ from the usual. */
  typed: Partial<Form>;
  /** Submissions' names, each with the species to enter or the name to show. */
  picks: [name: string, species: string][];
  aliases: [name: string, alias: string][];
}

/** A class's tournament: its settings, its entries, and once it has been held, its results. */
export class Tournament {
  typed: Partial<Form>;
  readonly picks: Map<string, string>;
  readonly aliases: Map<string, string>;
  /** What each would enter if the teacher picked nothing. */
  usualField?: Field;
  results?: Results;
  /** How many of the last run's matches had been played before. */
  recalled = 0;
  readonly #classroom: Classroom;
  #site?: { key: string; files: SiteFile[] };

  constructor(classroom: Classroom, { typed = {}, picks = [], aliases = [] }: Partial<Entries> = {}) {
    const isHere = ([name]: [string, string]): boolean => classroom.submissions.some((each) => each.name === name);
    this.#classroom = classroom;
    this.typed = typed;
    this.picks = new Map(picks.filter(isHere));
    this.aliases = new Map(aliases.filter(isHere));
  }

  get form(): Form {
    return { ...usualForm(this.#classroom.assignment), ...this.typed };
  }

  get entries(): Entries {
    return { typed: this.typed, picks: [...this.picks], aliases: [...this.aliases] };
  }

  /** With aliases: the name that the results site shows for each submission. */
  get shownNames(): Map<string, string> | undefined {
    const aliases = this.#aliasesIfAny;
    return aliases && this.results && publicNames(this.results, { aliases });
  }

  get #aliasesIfAny(): Record<string, string> | undefined {
    return this.aliases.size ? Object.fromEntries(this.aliases) : undefined;
  }

  /** Results stand only as long as their settings do. The title is the site's alone. */
  set(name: keyof Form, value: string): void {
    this.typed = { ...this.typed, [name]: value };
    if (name !== "title") this.results = undefined;
  }

  pick(submission: string, species: string): void {
    this.picks.set(submission, species);
    this.results = undefined;
  }

  setAlias(submission: string, alias: string): void {
    if (alias.trim()) this.aliases.set(submission, alias);
    else this.aliases.delete(submission);
  }

  async listEntries(watch: Watch): Promise<void> {
    this.usualField = await this.#enter(undefined, watch);
    // A corrected submission may no longer have the species that was picked.
    for (const { name, candidates } of [...this.usualField.entrants, ...this.usualField.absentees]) {
      if (!candidates.includes(this.picks.get(name) ?? "")) this.picks.delete(name);
    }
  }

  async hold(journal: Journal, watch: Watch): Promise<void> {
    const { executor, world, assignment, attributes } = this.#classroom;
    const settings = { ...readForm(this.form, attributes), support: assignment?.support };
    const plan = await planTournament(executor, world, settings, watch);
    const field = !this.picks.size && this.usualField || await this.#enter(this.picks, watch);
    const recalledBefore = journal.recalled;
    this.results = await hold(executor, field, plan.conditions, { ...plan, ...watch, journal });
    this.recalled = journal.recalled - recalledBefore;
    this.#site = undefined;
  }

  /** The results site. To present the knockout, the league's matches need not be recorded. */
  async site(watch: Watch, isForPresenting = false): Promise<SiteFile[]> {
    const results = this.results!;
    const options: Omit<SiteOptions, "record" | "scripts"> = {
      title: this.form.title.trim() || undefined,
      aliases: this.#aliasesIfAny,
      megabytes: isForPresenting && results.league.format !== "free-for-all" ? 0 : undefined,
    };
    const key = JSON.stringify(options);
    if (this.#site?.key === key) return this.#site.files;
    let recorded = 0;
    const record: SiteOptions["record"] = async (match, stage) => {
      const recording = await recordMatch(this.#classroom.executor, results, match, stage, watch);
      watch.onProgress?.(++recorded, 0, "matches");
      return recording;
    };
    const files = await Array.fromAsync(
      resultsSite(results, { ...options, record, scripts: { results: RESULTS_SCRIPT } }),
    );
    files.push({ path: `${DATA_FOLDER}/licenses.txt`, text: LICENSES });
    this.#site = { key, files };
    return files;
  }

  #enter(demanded: Choices["demanded"], watch: Watch): Promise<Field> {
    const { executor, world, submissions, assignment } = this.#classroom;
    return enter(executor, world, submissions, { ...choicesOf(assignment), demanded }, watch);
  }
}

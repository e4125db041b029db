import type { Leaf, Tally, Tree } from "../data/mod.ts";
import type { Call, Life } from "../lives/life.ts";
import type { Mistake } from "../lives/mistakes.ts";
import type { Performance } from "../lives/perform.ts";
import type { Setting } from "../lives/terms.ts";
import { wordFor } from "../lives/words.ts";
import type { Fact, Value } from "./facts.ts";
import { Memory } from "./memory.ts";
import { addRun, emptyTally } from "./tallies.ts";
import { isBranch, passesBranch } from "./tree.ts";

/** The kind of all moments whose answer seems certain. Its two answers are "as foreseen" and "otherwise". */
export const CERTAIN = "certain";
/** The kind of all other moments. */
export const UNCERTAIN = "uncertain";
/** What an answer that the solution seldom or never gives is counted as. */
export const RARE_ANSWERS = ["its own argument", "the same as before", "something else"];

const AGE_SPAN = 50;

export function leafKind(leaf: number): string {
  return `leaf ${leaf}`;
}

export function lensKind(name: string, value: Value): string {
  return `${name} is ${value === "" ? "none" : value}`;
}

/** The index of a call's answer among `words`, or after them among the rare answers. */
export function answerIndex(memory: Memory, words: ReadonlyMap<string, number>): number {
  const { call, life } = memory;
  const index = words.get(call.word);
  if (index !== undefined) return index;
  if (life.args.some((arg) => wordFor(call.method, arg) === call.word)) return words.size;
  return words.size + (memory.track(call.method).back(1) === call.word ? 1 : 2);
}

/** The counts of one kind of moment: of the run that is being counted, and of all before it. */
interface Cell {
  kind: string;
  counts: number[];
  isUsed: boolean;
  tally: Tally;
}

/** Counts one method's answers in each kind of moment. */
export class Counter {
  /** The answers that were not the one that seemed certain, at most one a life, each with its leaf. */
  readonly surprises: (Mistake & { leaf: number; answer: number })[] = [];
  readonly #method: string;
  readonly #tree: Tree;
  readonly #words: readonly string[];
  readonly #indexes: Map<string, number>;
  readonly #turn: string | undefined;
  readonly #facts: Map<string, Fact>;
  readonly #lenses: { fact: Fact; cells: Map<Value, Cell> }[];
  readonly #leaves: Cell[] = [];
  readonly #ages: Cell[] = [];
  readonly #cells: Cell[] = [];
  readonly #used: Cell[] = [];
  readonly #certain: Cell;
  readonly #uncertain: Cell;

  constructor(method: string, words: readonly string[], tree: Tree, facts: readonly Fact[], setting: Setting) {
    this.#method = method;
    this.#tree = tree;
    this.#words = words;
    this.#indexes = new Map(words.map((word, index) => [word, index]));
    this.#turn = setting.staging?.turn;
    this.#facts = new Map(facts.map((fact) => [fact.name, fact]));
    this.#lenses = facts.filter(({ isLens }) => isLens).map((fact) => ({ fact, cells: new Map() }));
    this.#certain = this.#newCell(CERTAIN, 2);
    this.#uncertain = this.#newCell(UNCERTAIN);
  }

  /** By kind of moment. */
  get tallies(): Record<string, Tally> {
    return Object.fromEntries(this.#cells.map(({ kind, tally }) => [kind, tally]));
  }

  get isEmpty(): boolean {
    return this.#leaves.length === 0;
  }

  count(performances: readonly Performance[]): void {
    for (const { lives } of performances) {
      for (const life of lives) Memory.walk(life, this.#method, this.#turn, (memory) => this.#countCall(memory));
      for (const cell of this.#used.splice(0)) {
        addRun(cell.tally, cell.counts);
        cell.counts.fill(0);
        cell.isUsed = false;
      }
    }
  }

  #countCall(memory: Memory): void {
    const answer = answerIndex(memory, this.#indexes);
    const { leaf, certain } = this.#leafFor(memory);
    this.#leaves[leaf] ??= this.#newCell(leafKind(leaf));
    this.#add(this.#leaves[leaf], answer);
    this.#add(this.#cellForAge(memory.call.step), answer);
    if (certain !== undefined) {
      this.#add(this.#certain, Number(answer !== certain));
      if (answer !== certain) this.#noteSurprise(memory.life, memory.call, leaf, answer, certain);
      return;
    }
    this.#add(this.#uncertain, answer);
    for (const { fact, cells } of this.#lenses) {
      const value = fact.read(memory);
      if (!cells.has(value)) cells.set(value, this.#newCell(lensKind(fact.name, value)));
      this.#add(cells.get(value)!, answer);
    }
  }

  /** All answers count here, so that a change that comes too early or too late in life shows. */
  #cellForAge(age: number): Cell {
    const span = Math.floor(age / AGE_SPAN);
    this.#ages[span] ??= this.#newCell(lensKind("its age", `${span * AGE_SPAN} to ${(span + 1) * AGE_SPAN - 1}`));
    return this.#ages[span];
  }

  #leafFor(memory: Memory): Leaf {
    let tree = this.#tree;
    while (isBranch(tree)) tree = passesBranch(tree, this.#facts.get(tree.fact)!.read(memory)) ? tree.yes : tree.no;
    return tree;
  }

  #noteSurprise(life: Life, call: Call, leaf: number, answer: number, certain: number): void {
    if (this.surprises.at(-1)?.life === life) return;
    this.surprises.push({ life, call, leaf, answer, expected: [...this.#words, ...RARE_ANSWERS][certain] });
  }

  #newCell(kind: string, answers = this.#words.length + RARE_ANSWERS.length): Cell {
    const cell = { kind, counts: Array(answers).fill(0), isUsed: false, tally: emptyTally(answers) };
    this.#cells.push(cell);
    return cell;
  }

  #add(cell: Cell, answer: number): void {
    if (!cell.isUsed) this.#used.push(cell);
    cell.isUsed = true;
    cell.counts[answer]++;
  }
}

// Learns which facts a solution's answers depend on, as a decision tree. The tree need not be right: it only decides
// which moments are counted together, and a better one catches more.
import type { Branch, Leaf, Tree } from "../data/mod.ts";
import type { Column, Encoded } from "./column.ts";
import type { Value } from "./facts.ts";

/** Moments to learn from: for each fact, and for the answer, one entry a moment. */
export interface Examples {
  columns: Column[];
  answers: number[];
  answerCount: number;
}

interface Split {
  column: Encoded;
  code: number;
  orLess: boolean;
  gain: number;
}

const MOST_DEPTH = 18;
/** A split must make the examples this much likelier, in nats. */
const LEAST_GAIN = 14;
const FEWEST_FOR_CERTAINTY = 8;
const LAST_RESORT_SHARE = 0.7;
/** Among facts that tell as much, the first is the plainest. */
const MARGIN = 1.0001;

export function learnTree({ columns, answers, answerCount }: Examples): Tree {
  const encoded = columns.map((column) => column.encode()).filter(({ values }) => values.length > 1);
  let leaves = 0;

  function grow(rows: readonly number[], depth: number): Tree {
    const counts = new Float64Array(answerCount);
    for (const row of rows) counts[answers[row]]++;
    const isPure = counts.includes(rows.length);
    const split = isPure || depth === MOST_DEPTH ? undefined : bestSplit(encoded, rows, answers, counts);
    if (!split) {
      const leaf: Leaf = { leaf: leaves++ };
      return isPure && rows.length >= FEWEST_FOR_CERTAINTY ? { ...leaf, certain: answers[rows[0]] } : leaf;
    }
    const { column, code, orLess } = split;
    const passes = (row: number): boolean => orLess ? column.codes[row] <= code : column.codes[row] === code;
    const yes = grow(rows.filter(passes), depth + 1);
    const no = grow(rows.filter((row) => !passes(row)), depth + 1);
    return { fact: column.fact.name, value: column.values[code], ...orLess && { orLess }, yes, no };
  }

  return grow([...answers.keys()], 0);
}

export function isBranch(tree: Tree): tree is Branch {
  return "fact" in tree;
}

export function passesBranch({ value, orLess }: Branch, found: Value): boolean {
  return orLess ? found <= value : found === value;
}

/** The conditions that lead to a leaf, in words. */
export function pathTo(tree: Tree, leaf: number): string[] | undefined {
  if (!isBranch(tree)) return tree.leaf === leaf ? [] : undefined;
  const value = tree.value === "" ? "none" : tree.value;
  const viaYes = pathTo(tree.yes, leaf);
  if (viaYes) return [`${tree.fact} is ${tree.orLess ? "at most " : ""}${value}`, ...viaYes];
  const viaNo = pathTo(tree.no, leaf);
  return viaNo && [`${tree.fact} is ${tree.orLess ? "over" : "not"} ${value}`, ...viaNo];
}

function bestSplit(
  columns: readonly Encoded[],
  rows: readonly number[],
  answers: readonly number[],
  counts: Float64Array,
): Split | undefined {
  const width = counts.length;
  const whole = likelihood(counts);
  const rest = new Float64Array(width);
  let best: Split | undefined;

  function consider(column: Encoded, code: number, orLess: boolean, part: Float64Array): void {
    for (let answer = 0; answer < width; answer++) rest[answer] = counts[answer] - part[answer];
    const gain = (likelihood(part) + likelihood(rest) - whole) * (column.fact.isLastResort ? LAST_RESORT_SHARE : 1);
    if (gain > (best ? best.gain * MARGIN : LEAST_GAIN)) best = { column, code, orLess, gain };
  }

  for (const column of columns) {
    const { codes, values, isOrdered } = column;
    const table = new Float64Array(values.length * width);
    for (const row of rows) table[codes[row] * width + answers[row]]++;
    const upTo = new Float64Array(width);
    for (let code = 0; code < values.length; code++) {
      const part = table.subarray(code * width, (code + 1) * width);
      if (part.every((count) => count === 0)) continue;
      consider(column, code, false, part);
      if (!isOrdered) continue;
      for (let answer = 0; answer < width; answer++) upTo[answer] += part[answer];
      consider(column, code, true, upTo);
    }
  }
  return best;
}

/** The log-likelihood of answers under their own frequencies. */
function likelihood(counts: Float64Array): number {
  let total = 0;
  let sum = 0;
  for (const count of counts) {
    total += count;
    if (count > 0) sum += count * Math.log(count);
  }
  return total > 0 ? sum - total * Math.log(total) : 0;
}

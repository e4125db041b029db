// The first half of a derived check: what a solution does, as plain data.
import { type Aspect, type Observation, OBSERVATION_VERSION, type Transcript, type Tree } from "../data/mod.ts";
import type { Life } from "../lives/life.ts";
import { isRoutine, topicOf } from "../lives/names.ts";
import { faultless, performAll, type Performance } from "../lives/perform.ts";
import { basicSituations, sampleSituations } from "../lives/situations.ts";
import { isEffect, type Setting } from "../lives/terms.ts";
import type { Trials } from "../lives/trials.ts";
import { sensesIn } from "../lives/view.ts";
import { Column } from "./column.ts";
import { answerIndex, Counter, RARE_ANSWERS } from "./counter.ts";
import { type Fact, factsFor } from "./facts.ts";
import { Memory } from "./memory.ts";
import { type Examples, learnTree } from "./tree.ts";

/** A submission's rounds count from 0, so these are other situations than it gets. */
const FIRST_ROUND = 100;
const SAMPLED = { learning: 2, counting: 10 };
/** With a transcript, the odds serve only to judge one aspect of a class that is wrong in another. */
const UNSAMPLED = { learning: 2, counting: 3 };
const MOST_EXAMPLES = 25_000;
const MOST_WORDS = 24;
/** An answer must come up in so many runs to be counted by itself. */
const FEWEST_RUNS = 3;
/** A kind of moment that is seen less often than this can prove nothing. */
const FEWEST_CALLS = 20;

/** Watches a solution's species. Chance is found by giving it other draws in the same worlds. */
export function observe(trials: Trials): Observation {
  const { setting } = trials;
  const firsts = transcribeAll(trials);
  const isRandom = firsts.some(({ transcript }) => !transcript);
  const complete = addOdds(trials, firsts, isRandom);
  const aspects = complete.map((aspect) => {
    // That a rabbit never kills is worth no mark of its own.
    const isIdle = isEffect(aspect.method) && aspect.words.length === 1 && !aspect.odds;
    return isIdle ? { ...aspect, key: "moves" } : aspect;
  });
  const setup = { ...setting.setup, steady: steadyAmong(complete, setting) };
  const takesArguments = setting.setup.parameters.length > 0;
  const all = takesArguments ? [...aspects, { key: "arguments", method: "constructor", words: [] }] : aspects;
  return { version: OBSERVATION_VERSION, species: setting.species, setup, aspects: all };
}

/** One look at a species, for the aspects in which chance is known to have no part. */
export function transcribeOnce(trials: Trials): Aspect[] {
  return transcribeAll(trials, [0]).map(({ transcript, ...aspect }) => {
    return aspect.words.length === 1 ? aspect : { ...aspect, transcript };
  });
}

/** As `observe`, from far fewer lives than a mark would need. */
export function observeRoughly(trials: Trials): Aspect[] {
  return addOdds(trials, transcribeAll(trials), false);
}

/** Those that the setup has as steady, and the routine methods that are not known to have more than one answer. */
function steadyAmong(aspects: readonly Aspect[], { setup }: Setting): string[] {
  const varying = aspects.filter(({ words, odds }) => new Set(words).size > 1 || odds).map(({ method }) => method);
  return setup.methods.filter((method) =>
    setup.steady.includes(method) || (isRoutine(method) && !varying.includes(method))
  );
}

function transcribeAll(trials: Trials, lucks = [0, 1, 2]): Aspect[] {
  const { setting } = trials;
  const situations = basicSituations(setting, 0);
  const takes = lucks.map((luck) => livesOf(faultless(trials.performAll(situations, luck))));
  return setting.setup.answering.flatMap((method) => {
    const words = wordsIn(takes.flat(), method);
    if (words.length === 0) return [];
    const [transcript, ...others] = takes.map((lives) => transcribe(lives, method, words));
    const isRepeated = others.every((other) => JSON.stringify(other) === JSON.stringify(transcript));
    return { key: topicOf(method, setting.layers).key, method, words, ...isRepeated && { transcript } };
  });
}

function transcribe(lives: readonly Life[], method: string, words: readonly string[]): Transcript[] {
  const indexes = new Map(words.map((word, index) => [word, index]));
  return lives.map((life) => {
    const calls = life.callsOf(method);
    return { answers: calls.map(({ word }) => indexes.get(word)!), stamps: calls.map(({ stamp }) => stamp) };
  });
}

/** Learns a tree for each aspect from some rounds, and counts the answers of others, which the tree has not seen. */
function addOdds(trials: Trials, aspects: readonly Aspect[], isSampled: boolean): Aspect[] {
  const { setting } = trials;
  const { learning, counting } = isSampled ? SAMPLED : UNSAMPLED;
  const play = (round: number, recorded: Setting): Performance[] => {
    const samples = isSampled ? sampleSituations(setting, FIRST_ROUND + round) : [];
    return faultless(
      [basicSituations(setting, FIRST_ROUND + round), samples].flatMap((each) =>
        performAll(trials.subject, recorded, each)
      ),
    );
  };

  const lessons = Array.from({ length: learning }, (_, round) => play(round, setting)).flat();
  // These first rounds have recorded what seemed steady too, as it might yet have changed.
  const seen = aspects.map((aspect) => ({
    ...aspect,
    words: [...aspect.words, ...wordsIn(livesOf(lessons), aspect.method)],
  }));
  const withoutSteady = { ...setting, setup: { ...setting.setup, steady: steadyAmong(seen, setting) } };
  const learnt = aspects.map((aspect) => {
    trials.subject.beginLap();
    const { method } = aspect;
    const words = usualWords(lessons, method);
    const facts = factsFor(method, withoutSteady, sensesIn(lessons));
    const tree = learn(lessons, method, words, facts, setting);
    return { aspect, words, tree, counter: new Counter(method, words, tree, facts, setting) };
  });
  lessons.length = 0;
  for (let round = learning; round < learning + counting; round++) {
    const performances = play(round, withoutSteady);
    for (const { counter } of learnt) counter.count(performances);
  }

  return learnt.map(({ aspect, words, tree, counter }): Aspect => {
    const { key, method } = aspect;
    const isConstant = aspect.words.length === 1 && "certain" in tree && counter.surprises.length === 0;
    if (isConstant) return { key, method, words: aspect.words };
    const tallies = Object.entries(counter.tallies).filter(([, { calls }]) => calls >= FEWEST_CALLS);
    const odds = { words, tree, rounds: counting, isSampled, tallies: Object.fromEntries(tallies) };
    return { ...aspect, words: aspect.transcript ? aspect.words : [], odds };
  });
}

function usualWords(performances: readonly Performance[], method: string): string[] {
  const runs = new Map<string, number>();
  for (const { lives } of performances) {
    for (const word of wordsIn(lives, method)) runs.set(word, (runs.get(word) ?? 0) + 1);
  }
  const usual = [...runs].filter(([, count]) => count >= FEWEST_RUNS).sort(([, one], [, other]) => other - one);
  return usual.slice(0, MOST_WORDS).map(([word]) => word);
}

function learn(
  lessons: readonly Performance[],
  method: string,
  words: string[],
  facts: Fact[],
  setting: Setting,
): Tree {
  const lives = livesOf(lessons);
  const calls = lives.flatMap((life) => life.callsOf(method));
  if (calls.length > 0 && calls.every(({ word }) => word === words[0])) return { leaf: 0, certain: 0 };

  const indexes = new Map(words.map((word, index) => [word, index]));
  const examples: Examples = {
    columns: facts.map((fact) => new Column(fact)),
    answers: [],
    answerCount: words.length + RARE_ANSWERS.length,
  };
  const stride = Math.ceil(calls.length / MOST_EXAMPLES);
  lives.forEach((life, order) => {
    // Lives are left out whole, as leaving out every other call would hide a rhythm.
    const isEventful = life.props.length > 0;
    if (order % stride !== 0 && !isEventful) return;
    Memory.walk(life, method, setting.staging?.turn, (memory) => {
      examples.answers.push(answerIndex(memory, indexes));
      for (const column of examples.columns) column.add(column.fact.read(memory));
    });
  });
  return learnTree(examples);
}

function wordsIn(lives: readonly Life[], method: string): string[] {
  const words = new Set<string>();
  for (const life of lives) for (const { word } of life.callsOf(method)) words.add(word);
  return [...words];
}

function livesOf(performances: readonly Performance[]): Life[] {
  return performances.flatMap(({ lives }) => lives);
}

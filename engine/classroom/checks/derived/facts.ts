// What an answer may depend on. A fact never looks at the answer itself, nor at anything that right solutions may
// differ in.
import { isOccasional, isRoutine, placeName, topicOf } from "../lives/names.ts";
import { labelOf, type Setting, Thing } from "../lives/terms.ts";
import { numberNames } from "../lives/view.ts";
import { wordFor } from "../lives/words.ts";
import type { Memory } from "./memory.ts";

export type Value = string | number;

export interface Fact {
  /** Unique, and fit to stand before "is" in a message. */
  name: string;
  read(memory: Memory): Value;
  /** Whether the answers that are left to chance are also counted by its value, to see that they don't depend on it. */
  isLens?: boolean;
  /** Whether it is another check's answer. Leaning on one would make a mistake there cost marks here too. */
  isLastResort?: boolean;
}

const PERIODS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 24, 25, 30];
const SHORT_PERIODS = [2, 3, 4, 5];
const NEVER = 9999;
const MOST_STOCK = 50;

/** The facts that the answers of one method can be told from. `senses` are the names of those that the world has. */
export function factsFor(method: string, setting: Setting, senses: readonly string[]): Fact[] {
  const { methods, answering, steady } = setting.setup;
  const others = [...new Set([...methods, ...answering])].filter((each) => each !== method && !steady.includes(each));
  return [
    { name: "what it is given", read: ({ call }) => call.given, isLens: true },
    ...surroundings(setting, senses),
    ...argumentFacts(setting),
    ...ownHistory(method, setting),
    ...others.flatMap((other) => otherHistory(method, other, setting)),
    ...stocks(setting),
    ...progress(setting),
    ...company(method),
  ];
}

function fact(name: string, read: Fact["read"]): Fact {
  return { name, read };
}

function lens(name: string, read: Fact["read"]): Fact {
  return { name, read, isLens: true };
}

function yesOrNo(isSo: unknown): string {
  return isSo ? "yes" : "no";
}

function modulo({ name, read }: Fact, periods: readonly number[]): Fact[] {
  return periods.map((period) => fact(`${name}, modulo ${period},`, (memory) => Number(read(memory)) % period));
}

function ownHistory(method: string, { layers }: Setting): Fact[] {
  const { noun } = topicOf(method, layers);
  const count = fact(`the number of times that it has been asked`, (memory) => memory.track(method).calls.length);
  const streak = fact(
    `the number of times in a row that its ${noun} was the same`,
    (memory) => memory.track(method).streak,
  );
  return [
    lens(`its last ${noun}`, (memory) => memory.track(method).back(1)),
    count,
    ...modulo(count, PERIODS),
    streak,
    ...modulo(streak, SHORT_PERIODS),
    lens(`its ${noun} before the last`, (memory) => memory.track(method).back(2)),
    fact(`its third last ${noun}`, (memory) => memory.track(method).back(3)),
    fact(`its fourth last ${noun}`, (memory) => memory.track(method).back(4)),
    lens(`its ${noun} before the last change`, (memory) => memory.track(method).before),
    lens(`its first ${noun}`, (memory) => memory.track(method).calls[0]?.word ?? ""),
    fact(`the number of changes of its ${noun}`, (memory) => memory.track(method).streaks),
    lens("all that it has answered so far", (memory) => {
      const { calls, streak, streaks } = memory.track(method);
      return streaks > 1 || streak > 8 ? "longer, or mixed" : `${streak} × ${calls[0]?.word ?? "nothing"}`;
    }),
    lens(`its run of one ${noun}, against the last run of the same,`, (memory) => {
      const track = memory.track(method);
      const last = track.lengths.get(track.back(1));
      return `${track.back(1)} ${
        last === undefined ? "first" : ["shorter", "as long", "longer"][Math.sign(track.streak - last) + 1]
      }`;
    }),
  ];
}

function otherHistory(method: string, other: string, { setup, staging, layers }: Setting): Fact[] {
  const count = fact(`the number of its ${other}() calls`, (memory) => memory.track(other).calls.length);
  if (!isOccasional(other) || other === staging?.turn) return answerFacts();
  const since = fact(`the number of steps since ${other}()`, (memory) => {
    const last = memory.track(other).calls.at(-1);
    return last ? memory.call.step - last.step : NEVER;
  });
  const isNews = lens(`a call of ${other}() since it was last asked`, (memory) => {
    const [last, own] = [other, method].map((each) => memory.track(each).calls.at(-1)?.index ?? -1);
    return yesOrNo(last > own);
  });
  const hasHappened = lens(`an earlier call of ${other}()`, (memory) => yesOrNo(memory.track(other).calls.length));
  return [
    isNews,
    hasHappened,
    count,
    ...modulo(count, [2, 3]),
    since,
    ...modulo(since, SHORT_PERIODS),
    ...answerFacts(),
  ];

  function answerFacts(): Fact[] {
    if (!setup.answering.includes(other)) return [];
    const name = `its last ${topicOf(other, layers).noun}`;
    const isLastResort = isRoutine(other);
    const facts = [
      fact(name, (memory) => memory.track(other).back(1)),
      fact(`the times in a row that ${name} has come up`, (memory) => memory.track(other).streak),
      fact(`${name} before that changed`, (memory) => memory.track(other).before),
      fact(`the number of changes up to ${name}`, (memory) => memory.track(other).streaks),
    ];
    return facts.map((each) => ({ ...each, isLastResort }));
  }
}

/** A store that one event adds to and another takes from, as meals and fights might. It starts empty, or at an argument. */
function stocks({ setup, staging }: Setting): Fact[] {
  const events = setup.methods.filter((method) => isOccasional(method) && method !== staging?.turn);
  const starts = [undefined, ...[...setup.parameters.keys()].filter((index) => setup.parameters[index] === "int")];
  const pairs = events.flatMap((gain) => events.filter((loss) => loss !== gain).map((loss) => [gain, loss]));
  return starts.flatMap((start) =>
    pairs.map(([gain, loss]) => {
      const from = start === undefined ? "" : `its argument ${start + 1} and `;
      return fact(`what is left of ${from}its ${gain}() calls after its ${loss}() calls`, (memory) => {
        const first = start === undefined ? 0 : Math.min(MOST_STOCK, Number(memory.life.args[start]));
        return memory.events.reduce((left, event) => {
          return event === loss ? Math.max(0, left - 1) : left + Number(event === gain);
        }, Math.max(0, first));
      });
    })
  );
}

function progress({ staging }: Setting): Fact[] {
  const age = fact("its age", ({ call }) => call.step);
  const moves = fact("the number of its moves", (memory) => memory.moves);
  const heading = lens("its last move other than CENTER", (memory) => memory.heading);
  const hasHeading = staging !== undefined && !staging.comparesSteps;
  return [
    age,
    ...modulo(age, PERIODS.slice(0, 9)),
    ...hasHeading ? [heading, moves, ...modulo(moves, PERIODS)] : [],
    fact("its x", ({ life, call }) => life.positions[Math.max(0, call.step - 1)]?.x ?? 0),
    fact("its y", ({ life, call }) => life.positions[Math.max(0, call.step - 1)]?.y ?? 0),
    lens(
      "its facing, in quarter turns from north,",
      ({ life, call }) => `${life.positions[Math.max(0, call.step - 1)]?.facing}`,
    ),
  ];
}

function argumentFacts({ setup }: Setting): Fact[] {
  return setup.parameters.flatMap((type, index) => {
    const name = `its argument ${index + 1}`;
    if (type !== "int" && type !== "double") return [lens(name, ({ life }) => wordFor("", life.args[index]))];
    const number = lens(name, ({ life }) => Number(life.args[index]));
    const isInt = type === "int";
    // The rest of a life's count, as when it eats as many times as its argument says.
    const remainders = setup.methods.filter((method) => isInt && !isRoutine(method)).map((method) =>
      fact(`${name} less its calls of ${method}()`, (memory) => {
        return Math.max(-9, Math.min(9, Number(number.read(memory)) - memory.track(method).calls.length));
      })
    );
    return [number, ...isInt ? modulo(number, SHORT_PERIODS) : [], ...remainders];
  });
}

function surroundings(setting: Setting, senses: readonly string[]): Fact[] {
  const places = setting.sides.map((side) => placeName(side, setting));
  const things = Array.from({ length: Thing.FirstStranger + setting.setup.strangers.length }, (_, thing) => thing);
  const labels = things.map((thing) => labelOf(thing, setting));
  const kinds = things.map((thing) => thing < Thing.Unknown ? labels[thing] : "a stranger");
  const counted = things.filter((thing) => thing !== Thing.Unknown && labels[thing] !== "");
  return [
    ...places.map((place, side) =>
      lens(`the kind of thing ${place}`, ({ call }) => kinds[call.view.things[side]] ?? "")
    ),
    ...places.map((place, side) => fact(`what is ${place}`, ({ call }) => labels[call.view.things[side]] ?? "")),
    ...counted.map((thing) =>
      fact(
        `the number of sides with ${labels[thing]}`,
        ({ call }) => countOf(call.view.things, (each) => each === thing),
      )
    ),
    fact(
      "the number of sides with a stranger",
      ({ call }) => countOf(call.view.things, (each) => each >= Thing.Unknown),
    ),
    ...(setting.description.facing ? places : []).map((place, side) =>
      fact(`the quarter turns to the facing of the one ${place}`, ({ call }) => `${call.view.facings[side]}`)
    ),
    ...numberNames(setting, places).map((name, index) => fact(name, ({ call }) => call.view.numbers[index] ?? 0)),
    ...senses.map((sense) => lens(sense, ({ call }) => yesOrNo(call.senses[sense]))),
    ...setting.staging
      ? []
      : counted.filter((thing) => thing >= Thing.Kin).flatMap((thing) => nearest(thing, labels[thing])),
  ];
}

/** Actors can look past their neighbours. */
function nearest(thing: Thing, label: string): Fact[] {
  function offsetOf({ life, call }: Memory): readonly number[] {
    const offsets = (life.props[call.step - 1] ?? []).filter((prop) => prop.thing === thing).map(({ offset }) =>
      offset
    );
    return offsets.sort((one, other) => distanceOf(one) - distanceOf(other))[0] ?? [NEVER, NEVER];
  }
  return [
    lens(`the distance to ${label}`, (memory) => distanceOf(offsetOf(memory))),
    lens(
      `the way to ${label}`,
      (memory) => offsetOf(memory).map((each) => each === NEVER ? "" : Math.sign(each)).join(),
    ),
  ];
}

function distanceOf([dx, dy]: readonly number[]): number {
  return Math.max(Math.abs(dx), Math.abs(dy));
}

function countOf<Item>(items: readonly Item[], matches: (item: Item) => boolean): number {
  return items.reduce((count, item) => count + Number(matches(item)), 0);
}

/** What shows a field that is static by mistake. */
function company(method: string): Fact[] {
  return [
    lens("its being the first in its world", ({ life }) => yesOrNo(!life.elder)),
    lens("the same answer of the one born before it", (memory) => {
      return memory.life.elder?.callsOf(method)[memory.track(method).calls.length]?.word ?? "";
    }),
  ];
}

// The last moments of a life, as the lab draws them.
import type { Moment, Pose, Replay, Sight } from "../data/mod.ts";
import { offsetBetween, paceWord, stepWord, TURN_WORDS } from "./effects.ts";
import type { Call, Life } from "./life.ts";
import { isOccasional, labelOfOpponent, topicOf } from "./names.ts";
import type { Prop } from "./situations.ts";
import { type Offset, rotated, type Setting, Thing } from "./terms.ts";

const MOST_MOMENTS = 12;
const DIRECTIONS = ["NORTH", "EAST", "SOUTH", "WEST"];
const FORWARD: Offset = [0, -1];
const NEAR = [-3, -2, -1, 0, 1, 2, 3];

/** Something that happened to a critter. */
export interface LifeEvent {
  index: number;
  step: number;
  words: string;
}

/** The fights of a life, and the calls of its hooks. */
export function eventsOf(life: Life, setting: Setting): LifeEvent[] {
  const { setup, layers } = setting;
  return life.calls.flatMap(({ method, index, step, given }) => {
    const isFight = topicOf(method, layers).key === "attack";
    if (isFight) return { index, step, words: `a fight with ${labelOfOpponent(given, setting)}` };
    const isHook = !setup.answering.includes(method) && isOccasional(method);
    return isHook ? { index, step, words: `${method}()` } : [];
  });
}

/** What was near a critter as a step began, with offsets to the east and the south. */
export function sightsOf(life: Life, step: number, { sides }: Setting): Prop[] {
  const { facing } = life.positions[step - 1];
  const view = life.calls.findLast((call) => call.step === step)?.view;
  const beside = (view?.things ?? []).map((thing, side): Prop => ({ offset: rotated(sides[side], facing), thing }));
  const isBeside = ({ offset }: Prop): boolean => beside.some((each) => `${each.offset}` === `${offset}`);
  const further = (life.props[step - 1] ?? []).filter((prop) => prop.layer?.[1] || !isBeside(prop));
  return [...beside, ...further].filter(({ thing, layer }) => thing !== Thing.Nothing || layer?.[1]);
}

export function replayOf(life: Life, wrong: Call, expected: string, setting: Setting): Replay {
  const events = eventsOf(life, setting);
  const moments: Moment[] = [];
  for (let step = Math.max(0, wrong.step + 1 - MOST_MOMENTS); step <= wrong.step; step++) {
    const isLast = step === wrong.step;
    const call = isLast ? wrong : life.callsOf(wrong.method).findLast((each) => each.step === step);
    const actual = poseOf(life, step, call?.word ?? "", setting);
    const facingBefore = life.positions[Math.max(0, step - 1)]?.facing ?? 0;
    moments.push({
      step,
      around: step === 0 ? [] : sightsOf(life, step, setting).map((prop) => toSight(prop, actual, setting)),
      events: events.filter((event) => event.step === step).map(({ words }) => words),
      expected: isLast ? { ...actual, answer: expected, ...outcomeOf(wrong.method, expected, facingBefore) } : actual,
      actual,
    });
  }
  return { aspect: topicOf(wrong.method, setting.layers).noun, moments };
}

function poseOf(life: Life, step: number, answer: string, setting: Setting): Pose {
  const last = life.positions.length - 1;
  const before = life.positions[Math.min(last, Math.max(0, step - 1))];
  const after = life.positions[Math.min(last, step)];
  const [dx, dy] = after ? offsetBetween(before, after, setting, life.size) : [0, 0];
  const look = (method: string): string =>
    `${life.callsOf(method).findLast((call) => call.step <= step)?.answer ?? ""}`;
  const facing = setting.description.facing && after ? { facing: DIRECTIONS[after.facing] } : {};
  return { answer, dx, dy, glyph: look("toString"), color: look("getColor"), ...facing };
}

/** How an answer would have left the critter, as far as that can be told from the answer alone. */
function outcomeOf(method: string, word: string, facing: number): Partial<Pose> {
  if (method === "toString") return { glyph: word.slice(1, -1) };
  if (method === "getColor") return { color: word.slice(1, -1) };
  if (TURN_WORDS.includes(word)) return { facing: DIRECTIONS[(facing + TURN_WORDS.indexOf(word)) % 4] };
  if (word === "LEFT" || word === "RIGHT") {
    return { dx: 0, dy: 0, facing: DIRECTIONS[(facing + (word === "LEFT" ? 3 : 1)) % 4] };
  }
  const offset = offsetFor(word, facing);
  const keepsFacing = word === "HOP" || word === "INFECT";
  return { ...offset && { dx: offset[0], dy: offset[1] }, ...keepsFacing && { facing: DIRECTIONS[facing] } };
}

function offsetFor(word: string, facing: number): Offset | undefined {
  if (word === "CENTER" || word === "INFECT") return [0, 0];
  if (word === "HOP") return rotated(FORWARD, facing);
  if (DIRECTIONS.includes(word)) return rotated(FORWARD, DIRECTIONS.indexOf(word));
  const pace = NEAR.find((cells) => cells >= 0 && paceWord([cells, 0]) === word);
  if (pace !== undefined) return rotated([0, 0 - pace], facing);
  return NEAR.flatMap((dx) => NEAR.map((dy): Offset => [dx, dy])).find((offset) => stepWord(offset) === word);
}

function toSight({ offset: [dx, dy], thing, layer }: Prop, own: Pose, { species, setup, description }: Setting): Sight {
  if (layer) return { dx, dy, name: layer[0] };
  if (thing === Thing.Wall) return { dx, dy, name: "wall" };
  if (thing === Thing.Growth) return { dx, dy, name: description.ground! };
  if (thing === Thing.Kin) return { dx, dy, name: species, glyph: own.glyph, color: own.color };
  const stranger = setup.strangers[thing - Thing.FirstStranger];
  return {
    dx,
    dy,
    name: stranger?.species ?? "critter",
    glyph: stranger?.glyph ?? "?",
    color: stranger?.color ?? "gray",
  };
}

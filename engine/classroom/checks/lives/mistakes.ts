// A wrong answer as a failure that a student can act on: the simplest of them, in words and as a replay.
import { spell } from "../../../worlds/course/checking/mod.ts";
import { difference, Failure, SHARED_STATE } from "../expect.ts";
import type { Call, Life } from "./life.ts";
import { labelOfCall, placeName } from "./names.ts";
import { eventsOf, replayOf, sightsOf } from "./replay.ts";
import { labelOf, rotated, type Setting, Thing } from "./terms.ts";

/** One wrong answer. */
export interface Mistake {
  life: Life;
  call: Call;
  /** The right answer, as a word. */
  expected: string;
}

const MOST_SIGHTS = 4;
const MOST_EVENTS = 2;

/** The failure for the simplest of some mistakes. */
export function failureFor(mistakes: readonly Mistake[], setting: Setting): Failure {
  const simplest = mistakes.reduce((best, each) => intricacy(each) < intricacy(best) ? each : best);
  const { life, call, expected } = simplest;
  const events = eventsOf(life, setting).filter(({ index }) => index < call.index).slice(-MOST_EVENTS);
  const label = [
    life.args.length > 0 && `made with ${life.args.map((each) => spell(each)).join(", ")}`,
    life.crowd > 1 && `as one of ${life.crowd}`,
    events.length > 0 && `after ${events.map(({ words, step }) => `${words} in step ${step}`).join(" and ")}`,
    call.given === "" && surroundingsOf(simplest, setting),
    labelOfCall(call, life.callsOf(call.method).indexOf(call) + 1, setting),
  ].filter(Boolean).join(", ");
  const actual = call.method === "getColor" ? spell(call.answer) : call.word;
  const isRightAlone = life.crowd > 1 && events.length === 0 && mistakes.every(hasCompany);
  const hint = isRightAlone ? `. ${SHARED_STATE}` : "";
  return new Failure(difference(label, actual, expected) + hint, replayOf(life, call, expected, setting));
}

function hasCompany({ life, call }: Mistake): boolean {
  return life.aloneUntil <= call.step;
}

/** A quiet life alone is the simplest however long it is, and a quiet crowd is simpler than a mate. */
function intricacy(mistake: Mistake): number {
  const { life, call } = mistake;
  const props = life.props.slice(0, call.step).flatMap((cue) => cue ?? []).length;
  const isQuiet = props === 0;
  const company = isQuiet ? 200 : 1000;
  return (isQuiet ? 0 : 500) + (hasCompany(mistake) ? company : 0) + 20 * props + Math.min(call.step, 150);
}

function surroundingsOf({ life, call }: Mistake, setting: Setting): string {
  if (call.step === 0) return "";
  const { facing } = life.positions[call.step - 1];
  // That there is food says nothing to one that is being offered it.
  const sights = sightsOf(life, call.step, setting).filter(({ thing }) =>
    call.method !== "eat" || thing !== Thing.Growth
  );
  const names = sights.map(({ thing, layer }) => layer ? `${layer[0]} at ${layer[1]}` : labelOf(thing, setting));
  if (sights.length >= setting.sides.length && new Set(names).size === 1) return `with ${names[0]} on every side`;
  const places = sights.slice(0, MOST_SIGHTS).map(({ offset }, index) => {
    return `${names[index]} ${placeName(rotated(offset, (4 - facing) % 4), setting)}`;
  });
  return places.length > 0 ? `with ${places.join(" and ")}` : "";
}

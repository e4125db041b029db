import { type Agent, COMPASS, type Grid, turned } from "../../../core/mod.ts";
import {
  asStock,
  type Call,
  type Check,
  checksOf,
  countOf,
  type CourseChecks,
  type Life,
  spell,
  type Test,
} from "../../course/checking/mod.ts";
import { City, type CityGrid, type Person } from "../mod.ts";

/** Clockwise from a person's front. */
const SIDES = ["ahead", "to its right", "behind it", "to its left"];
const TURNS = ["keeps its direction", "turns right", "turns about", "turns left"];
const SENSES = SIDES.map((side) => ({ zombie: `a zombie ${side}`, human: `a human ${side}`, wall: `a wall ${side}` }));
const [AHEAD] = SENSES;

const HUMAN_TURN = City.description.options.humanTurn.default!;
const ZOMBIE_TURN = City.description.options.zombieTurn.default!;

export const checks: CourseChecks = {
  assigned: ["human", "zombie"],
  given: [],
  list: [
    ...checksOf("human", {
      color: ["is white", asStock("getColor")],
      flight: ["turns about and runs 2 cells when it sees a zombie", reacts(AHEAD.zombie, 2, 2)],
      pace: ["otherwise walks 1 cell", walks(AHEAD.zombie)],
      turning: [`otherwise faces a random direction, with a chance of ${HUMAN_TURN}`, turns(AHEAD.zombie, HUMAN_TURN)],
    }),
    ...checksOf("zombie", {
      color: ["is red", asStock("getColor")],
      chase: ["keeps its direction and walks 1 cell when it sees a human", reacts(AHEAD.human, 0, 1)],
      pace: ["otherwise walks 1 cell too", walks(AHEAD.human)],
      turning: [`otherwise faces a random direction, with a chance of ${ZOMBIE_TURN}`, turns(AHEAD.human, ZOMBIE_TURN)],
    }),
  ],
  staging: {
    turn: "act",
    comparesSteps: true,
    plainGlyphs: ["▲", "▶", "▼", "◀"],
    options: { buildings: 0 },
    side: 24,
    reach: 11,
    strangerAnswers: () => ({ act: 0, cure: false }),
    senses,
  },
};

function senses(anyGrid: Grid, agent: Agent): Record<string, boolean> {
  const grid = anyGrid as unknown as CityGrid;
  const person = agent as Person;
  const found: Record<string, boolean> = {};
  SENSES.forEach(({ zombie, human, wall }, side) => {
    const direction = turned(grid.facingOf(person), side);
    found[zombie] = grid.rules.sees(grid, person, direction, "zombie");
    found[human] = grid.rules.sees(grid, person, direction, "human");
    found[wall] = grid.ahead(person, side) === undefined;
  });
  return found;
}

/** The quarter turns clockwise that a person made in its act, or undefined if it did not outlive the step. */
function turnIn({ step }: Call, { positions }: Life): number | undefined {
  return positions[step] && (positions[step].facing - positions[step - 1].facing + 4) % 4;
}

/** Against a wall, any number of cells comes to the same. */
function paceUnlessBlocked(pace: number, act: Call, life: Life): number | undefined {
  const turn = turnIn(act, life);
  return turn === undefined || act.senses[SENSES[turn].wall] ? undefined : pace;
}

function reacts(sight: string, quarterTurns: number, pace: number): Check {
  return (test) => {
    const lives = test.lives("act", 1);
    for (const life of lives) {
      for (const act of life.callsOf("act").filter(({ senses }) => senses[sight])) {
        const turn = turnIn(act, life) ?? quarterTurns;
        if (turn === quarterTurns) continue;
        const seen = Object.values(AHEAD).filter((name) => act.senses[name]).join(" and ");
        test.fail(`with ${seen}: expected that it ${TURNS[quarterTurns]}, but it ${TURNS[turn]}`);
      }
    }
    test.predict(lives, "act", (act, life) => act.senses[sight] ? paceUnlessBlocked(pace, act, life) : undefined);
  };
}

function walks(sight: string): Check {
  return (test) =>
    test.predict(
      test.lives("act", 1),
      "act",
      (act, life) => act.senses[sight] ? undefined : paceUnlessBlocked(1, act, life),
    );
}

interface Stroll {
  senses: Call["senses"];
  turn: number;
  facing: number;
  /** Its act in the step before, and the turn that it made in that. */
  last?: Call;
  lastTurn?: number;
}

/** One draw in four gives the direction that it already faces, which cannot be seen. */
function turns(sight: string, chance: number): Check {
  return (test) => {
    const strolls = test.lives("act", 3).flatMap((life) => strollsOf(life, sight));
    checkRate(test, "its direction changes in a step", strolls, chance);
    for (const sense of Object.values(AHEAD)) {
      const having = strolls.filter(({ senses }) => senses[sense]);
      const after = strolls.filter(({ last }) => last?.senses[sense]);
      checkRate(test, `with ${sense}, its direction changes`, having, chance);
      checkRate(test, `a step after ${sense}, its direction changes`, after, chance);
    }
    checkRate(test, "in its first step, its direction changes", strolls.filter(({ last }) => !last), chance);
    checkRate(test, "a step after a turn, its direction changes", strolls.filter(({ lastTurn }) => lastTurn), chance);

    const changes = strolls.filter(({ turn }) => turn !== 0);
    for (const turn of [1, 2, 3]) {
      test.chance(`it ${TURNS[turn]}`, countOf(changes.map((each) => each.turn), turn), changes.length, 1 / 3);
    }
    COMPASS.forEach((direction, way) => {
      const others = strolls.filter(({ facing, turn }) => (facing - turn + 4) % 4 !== way);
      const hits = others.filter(({ facing }) => facing === way).length;
      test.chance(`it turns to ${spell(direction)}`, hits, others.length, chance / 4);
    });
  };
}

/** The steps in which a person did not see the other side. With one near, a turn could decide whether it survives. */
function strollsOf(life: Life, sight: string): Stroll[] {
  const isHuman = sight === AHEAD.zombie;
  return life.callsOf("act").flatMap((act, index, acts) => {
    const turn = turnIn(act, life);
    const isAtRisk = isHuman && SENSES.some(({ zombie }) => act.senses[zombie]);
    if (turn === undefined || isAtRisk || act.senses[sight]) return [];
    const last: Call | undefined = acts[index - 1];
    const { facing } = life.positions[act.step];
    return { senses: act.senses, turn, facing, last, lastTurn: last && turnIn(last, life) };
  });
}

function checkRate(test: Test, label: string, strolls: readonly Stroll[], chance: number): void {
  if (strolls.length === 0) return;
  test.chance(label, strolls.filter(({ turn }) => turn !== 0).length, strolls.length, chance * 3 / 4);
}

// The situations that a species is put through. They follow from its setting and the round alone, so a solution and a
// submission get the same ones.
import { random, withSeed } from "../../../core/mod.ts";
import { topicOf } from "./names.ts";
import { type Offset, rotated, type Setting, Thing } from "./terms.ts";

/** Something that is put near a critter for one step. */
export interface Prop {
  offset: Offset;
  thing: Thing;
  /** Whether a stranger runs at the critter. */
  charges?: boolean;
  /** Quarter turns from the critter's own facing, where agents have one. */
  facing?: number;
  /** With `Thing.Nothing`: a layer's value on that cell. */
  layer?: [name: string, value: number];
}

/** One critter's part in a situation. */
export interface Role {
  /** The steps that the world takes before it is born. */
  birth: number;
  /** Where it starts, as shares of the width and the height. Left out: far from the others. */
  place?: [x: number, y: number];
  /** By its age: what is put round it before its next step. */
  cues: (Prop[] | undefined)[];
}

export interface Situation {
  seed: string;
  steps: number;
  roles: Role[];
  /** Whether it is one of the many from which odds are counted. */
  isSample?: boolean;
}

type Theme = (setting: Setting) => Prop[];
type Draft = Omit<Situation, "seed">;

/** Lives of more steps than this have the world's real waits. */
export const USUAL_STEPS = 60;
/** The least that the longest life lasts. */
export const SHORTEST_HORIZON = 130;

/** Enough to try each rule of a species that draws nothing. The simplest come first. */
export function basicSituations(setting: Setting, round: number): Situation[] {
  return seeded(`basic ${round}`, () => [
    ...repeat(4, () => quiet(1, 30)),
    quiet(1, setting.setup.horizon),
    ...singleProps(setting).map((prop) => alone(2, [[prop]])),
    ...repeat(2, () => quiet(6, 30)),
    ...repeat(setting.description.facing ? 64 : 40, () => eventful(setting, 1, 30)),
    ...repeat(3, () => eventful(setting, 4, 20)),
    ...repeat(2, () => eventful(setting, 1, setting.setup.horizon, 0.15)),
  ]);
}

/** Many more lives, from which to count how often each answer comes up. */
export function sampleSituations(setting: Setting, round: number): Situation[] {
  const { horizon } = setting.setup;
  return seeded(`samples ${round}`, () => [
    ...repeat(48, () => quiet(32, 5, 0)),
    ...repeat(36, () => interrupted(setting, 4, USUAL_STEPS)),
    ...repeat(32, () => eventful(setting, 2, 30)),
    ...repeat(horizon > SHORTEST_HORIZON ? 96 : 0, () => eventful(setting, 1, horizon, 0.06)),
    ...repeat(choosesAttacks(setting) ? 24 : 0, () => besieged(setting)),
  ]).map((situation) => ({ ...situation, isSample: true }));
}

/** Short lives among the first stranger of the setup. */
export function probeSituations(setting: Setting): Situation[] {
  const stranger = (): Prop[] => [propAt(random.pick(setting.sides), Thing.FirstStranger)];
  const themes = [stranger, stranger, attack, meal, ring];
  return seeded("probe", () => repeat(6, () => alone(30, repeat(30, () => random.pick(themes)(setting)))));
}

function seeded(name: string, draft: () => Draft[]): Situation[] {
  return withSeed(name, "situations", draft).map((each, index) => ({ ...each, seed: `${name}.${index}` }));
}

function repeat<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function alone(steps: number, cues: Role["cues"]): Draft {
  return { steps, roles: [{ birth: 0, cues }] };
}

/** Some are born later, so that what they share by mistake is out of step for them. */
function quiet(count: number, steps: number, latestBirth = 2): Draft {
  return { steps, roles: repeat(count, (index) => ({ birth: index % (latestBirth + 1), cues: [] })) };
}

/** A quiet crowd, in which each has one mating and one fight at some moment. In an eventful life, it mates early. */
function interrupted(setting: Setting, count: number, steps: number): Draft {
  const { roles } = quiet(count, steps);
  const themes = themesOf(setting).filter((theme) => theme === mates || theme === attack);
  for (const { cues } of roles) {
    for (const theme of themes) {
      cues[theme === mates ? random.int(steps - 10) : 20 + random.int(steps - 20)] = theme(setting);
    }
  }
  return { steps, roles };
}

function choosesAttacks({ setup, layers }: Setting): boolean {
  return setup.strangers.length > 0 && setup.answering.some((method) => topicOf(method, layers).key === "attack");
}

/** A fight with one kind of stranger in every step, which shows whether one attack follows from the last. */
function besieged(setting: Setting): Draft {
  const thing = Thing.FirstStranger + random.int(setting.setup.strangers.length);
  return alone(30, repeat(30, () => [{ offset: random.pick(setting.sides), thing, charges: true }]));
}

/** Each life has a theme of its own, so that some are fed, or attacked, many times over. */
function eventful(setting: Setting, count: number, steps: number, density = random.pick([0.2, 0.5, 0.9])): Draft {
  const themes = themesOf(setting);
  const roles = repeat(count, (birth): Role => {
    const favourite = random.pick(themes);
    const cue = (): Prop[] => (random.chance(0.5) ? favourite : random.pick(themes))(setting);
    const cues = repeat(steps, () => random.chance(density) ? cue() : undefined);
    return { birth, cues, place: count === 1 ? [random.next(), random.next()] : undefined };
  });
  return { steps, roles };
}

function themesOf({ description, staging, layers }: Setting): Theme[] {
  const hasFood = layers.length > 0 || (description.ground !== undefined && description.ground !== "wall");
  const hasFights = staging !== undefined && !description.facing;
  // Where agents share cells, a ring would mostly end the life.
  return [
    scatter,
    scatter,
    description.shared ? ahead : ring,
    ...hasFood ? [meal] : [],
    ...hasFights ? [attack, mates] : [staging ? scatter : afar],
  ];
}

/** Each thing that is known to matter, on each side. */
function singleProps(setting: Setting): Prop[] {
  const strangers = setting.setup.strangers.flatMap(({ matters }, index) => matters ? Thing.FirstStranger + index : []);
  const things = [...groundsOf(setting), ...strangers.slice(0, 6)];
  return things.flatMap((thing) => setting.sides.map((offset) => ({ offset, thing })));
}

function groundsOf({ description: { ground } }: Setting): Thing[] {
  if (!ground) return [];
  return [ground === "wall" ? Thing.Wall : Thing.Growth];
}

function drawStranger({ setup: { strangers } }: Setting): Thing {
  if (strangers.length === 0) return Thing.Kin;
  const mattering = strangers.filter(({ matters }) => matters);
  const stranger = random.pick(mattering.length > 0 && random.chance(0.5) ? mattering : strangers);
  return Thing.FirstStranger + strangers.indexOf(stranger);
}

function propAt(offset: Offset, thing: Thing): Prop {
  return { offset, thing, facing: random.int(4) };
}

/** Anything, on any side. */
function scatter(setting: Setting): Prop[] {
  const grounds = groundsOf(setting);
  const share = random.pick([0.25, 0.5]) * 4 / setting.sides.length;
  return setting.sides.flatMap((side) => {
    const count = Number(random.chance(share)) + Number(setting.reach > 1 && random.chance(share));
    return repeat(count, () => {
      const offset = drawOffset(side, setting);
      if (setting.layers.length > 0 && random.chance(0.3)) return layerAt(offset, setting);
      if (grounds.length > 0 && random.chance(0.25)) return propAt(offset, grounds[0]);
      return propAt(offset, random.chance(0.25) ? Thing.Kin : drawStranger(setting));
    });
  });
}

function drawOffset([dx, dy]: Offset, { reach, staging }: Setting): Offset {
  if (staging) {
    const distance = 1 + random.int(reach);
    return [dx * distance, dy * distance];
  }
  const anywhere = (): number => random.int(2 * reach + 1) - reach;
  return random.chance(0.7) ? [dx, dy] : [anywhere(), anywhere()];
}

function layerAt(offset: Offset, { layers, description }: Setting): Prop {
  const name = random.pick(layers);
  const { max } = description.layers[name];
  return { offset, thing: Thing.Nothing, layer: [name, random.chance(0.5) ? max : random.int(max + 1)] };
}

/** Food wherever it goes, or stays. */
function meal(setting: Setting): Prop[] {
  const offsets: Offset[] = [...setting.sides, [0, 0]];
  if (setting.layers.length > 0) return offsets.map((offset) => layerAt(offset, setting));
  return groundsOf(setting).flatMap((thing) => offsets.map((offset) => ({ offset, thing })));
}

/** One species of stranger, on every side. */
function ring(setting: Setting): Prop[] {
  const stranger = drawStranger(setting);
  return setting.sides.map((side) => propAt(side, stranger));
}

/** One or two critters in a line in front. */
function ahead(setting: Setting): Prop[] {
  const anyone = (): Thing => random.chance(0.25) ? Thing.Kin : drawStranger(setting);
  return repeat(1 + random.int(2), () => propAt(drawOffset(setting.sides[0], setting), anyone()));
}

/** A few strangers, none of them next to it. */
function afar(setting: Setting): Prop[] {
  return repeat(1 + random.int(3), () => {
    const distance = 2 + random.int(setting.reach - 1);
    const offset = rotated([random.int(2 * distance) - distance, -distance], random.int(4));
    return propAt(offset, drawStranger(setting));
  });
}

function attack(setting: Setting): Prop[] {
  return [{ offset: random.pick(setting.sides), thing: drawStranger(setting), charges: true }];
}

/** Its own kind on all sides but one, which is left for a baby. */
function mates({ sides }: Setting): Prop[] {
  const gap = random.pick(sides);
  return sides.filter((side) => side !== gap).map((side) => propAt(side, Thing.Kin));
}

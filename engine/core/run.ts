import type { Agent, AgentClass, Kind } from "./agent.ts";
import { Bit, type Board, createBoard } from "./board.ts";
import { CallCounter } from "./call-counter.ts";
import type { Description } from "./description.ts";
import { oneOf } from "./errors.ts";
import type { FateListener, WorldEvent } from "./events.ts";
import { Flag, flagOf } from "./flag.ts";
import { createLayers, type Layer } from "./layers.ts";
import { policyOf } from "./policy.ts";
import type { Options } from "./options.ts";
import type { Column, Population, Species } from "./population.ts";
import { randomArgument } from "./random.ts";
import { strictOptions } from "./strict-options.ts";
import { hashSeed, type SeedHashes, turn } from "./turn.ts";

/** A kind that the rules have asked about: see `kinds.ts`. */
export interface KnownKind {
  readonly kind: Kind;
  readonly species: readonly Species[];
  /** By a species' index: 1 if it is of this kind. */
  readonly members: Uint8Array;
  /** The bit of the cells where one stands; 0 if it has not needed one, or none was left. */
  mark: number;
}

/** The state of moves that everyone chose at once: see `moves.ts`. */
export interface PendingMoves {
  /** The rows that take part. */
  rows: number;
  /** By slot: the cell that it aims at; once it has moved ahead of its turn, the way back. */
  readonly targets: Int32Array;
  /** The slots of those who moved ahead of their turn to grass or food, and how many they are. */
  readonly grazers: Int32Array;
  grazerCount: number;
  /** What the tickets are made from: the purpose of the random order, and the trait that comes before it. */
  shuffle: number;
  tier: Column | undefined;
  /** The ticket of the move that is being made, or 0 while everyone chooses. */
  now: number;
  /** The tickets of the moves that were taken back, the earliest last. */
  readonly late: number[];
}

/** The whole state of one run. The core is functions over it, and `Grid` is what the rules see of it. */
export interface Run extends Board, Population {
  readonly description: Description;
  readonly options: Options;
  /** The present values of the world's own options. */
  settings: Readonly<Record<string, number>>;
  readonly seed: SeedHashes;
  /** Whether any species has a method that is proved constant. */
  readonly hasConstantMethods: Flag;
  /** Whether any species has call sites of its own. */
  readonly hasCopiers: Flag;
  /** The distance to each of the eight cells round a cell, clockwise from north. */
  readonly aroundOffsets: Int32Array;
  readonly layers: Layer[];
  readonly kinds: KnownKind[];
  /** One bit for each of the eight ways round a cell, clockwise from north, that counts as a neighbour. */
  readonly neighborWays: number;

  /** The step that is being taken, or was taken last. */
  step: number;
  isStepping: Flag;
  /** Whether everyone is choosing a move, during which nobody may be born or converted. */
  isChoosing: Flag;
  /** The rows that were in use when the step began. */
  veterans: number;
  /** The slots that were converted in this step: what each was, and which of its own methods asked for it, if one did. */
  readonly converts: Map<number, { species: Species; method: string }>;
  hasConverts: Flag;
  /** What the rules have put off, and in whose turn it is to be done. */
  readonly postponed: [Agent, () => void][];
  /** How often the rules have gone through the agents in this step, and how often in random order. */
  passes: number;
  shuffles: number;
  readonly calls: CallCounter;
  moves: PendingMoves | undefined;

  /** See `occupancy.ts`. */
  readonly isShared: Flag;
  occupants: Int32Array;
  cellmates: number[];
  isIndexed: Flag;
  hasStaleMarks: Flag;
  /** Arrays that are worth keeping from step to step. */
  spareTickets: Float64Array;
  spareMoves: PendingMoves | undefined;
  sparePaces: Int32Array;

  /** The rules' view of this run, and those of the rules that the core calls. */
  grid: object | undefined;
  born: ((agent: Agent) => void) | undefined;
  drawArgument: (type: string) => unknown;
  onFate: FateListener | undefined;
  onEvent: ((event: WorldEvent) => void) | undefined;
  /** The last error that was laid to a species or to the rules. */
  fault: Error | undefined;
}

/** The run whose rules or species are running, if there is one. */
export function currentRun(): Run | undefined {
  return turn.run as Run | undefined;
}

/** The column of the trait that the rules have named under `option`. */
export function findTrait({ traits, description }: Run, option: string, name: string): Column {
  return traits[oneOf(option, name, description.traits, "a trait")];
}

/** The steps to the eight cells round a cell, clockwise from north. */
export const AROUND: readonly (readonly [number, number])[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** On a very narrow torus, some ways lead back to the cell itself or to the same neighbour. */
function findNeighborWays({ width, height, wraps }: Board, neighbors: number): number {
  const reached = new Set([0]);
  let ways = 0;
  for (let way = 0; way < 8; way += 8 / neighbors) {
    const [dx, dy] = AROUND[way];
    const destination = ((dy + height) % height) * width + (dx + width) % width;
    if (!wraps || !reached.has(destination)) ways |= 1 << way;
    reached.add(destination);
  }
  return ways;
}

function createSpecies(name: string, index: number, Class: AgentClass, isQuiet: boolean): Species {
  const marks = Bit.Occupied;
  return {
    name,
    index,
    Class,
    isQuiet,
    policy: policyOf(Class),
    isListed: false,
    hasLived: false,
    points: 0,
    marks,
    alive: 0,
    kills: 0,
    births: 0,
  };
}

const NO_ROWS = new Int32Array(0);
const NO_TICKETS = new Float64Array(0);

/** A run with open ground and nobody on it. */
export function createRun(description: Description, options: Options): Run {
  const board = createBoard(options.width, options.height, description.edges === "wrap");
  const species = Object.keys(options.species).sort().map((name, index) => {
    const Class = options.species[name];
    return createSpecies(name, index, Class, description.quiet.includes(Class));
  });
  // One literal with every field, and no spread, gives all runs the same fast shape.
  return {
    width: board.width,
    height: board.height,
    row: board.row,
    wraps: board.wraps,
    offsets: board.offsets,
    bytes: board.bytes,
    openCells: board.openCells,

    species,
    speciesByName: new Map(species.map((each) => [each.name, each])),
    length: 0,
    alive: 0,
    nextId: 0,
    agents: [],
    latestOther: 0,
    ids: NO_ROWS,
    cells: NO_ROWS,
    breeds: NO_ROWS,
    ways: NO_ROWS,
    traits: description.traits.map(() => ({ values: NO_ROWS })),
    hasFacing: flagOf(description.facing),
    keepsLooks: Flag.No,
    colors: [],
    glyphs: [],
    sightings: [],

    description,
    options,
    settings: strictOptions(description, options.settings),
    seed: hashSeed(options.seed),
    layers: createLayers(description.layers, board.bytes.length),
    hasConstantMethods: flagOf(species.some(({ policy }) => policy.constantMethods.length)),
    hasCopiers: flagOf(species.some(({ policy }) => policy.copy)),
    aroundOffsets: new Int32Array(AROUND.map(([dx, dy]) => dy * board.row + dx)),
    kinds: [],
    neighborWays: findNeighborWays(board, description.neighbors),

    step: 0,
    isStepping: Flag.No,
    isChoosing: Flag.No,
    veterans: 0,
    converts: new Map(),
    hasConverts: Flag.No,
    postponed: [],
    passes: 0,
    shuffles: 0,
    calls: new CallCounter(),
    moves: undefined,

    isShared: flagOf(description.shared),
    occupants: description.shared ? NO_ROWS : new Int32Array(board.bytes.length),
    cellmates: [],
    isIndexed: flagOf(!description.shared),
    hasStaleMarks: Flag.No,
    spareTickets: NO_TICKETS,
    spareMoves: undefined,
    sparePaces: NO_ROWS,

    grid: undefined,
    born: undefined,
    drawArgument: randomArgument,
    onFate: undefined,
    onEvent: undefined,
    fault: undefined,
  };
}

import type { Problem, Program, Target } from "../../languages/program/mod.ts";
import { type AgentClass, RulesError, SpeciesError, type World } from "../../mod.ts";
import { PROBES, type Reply, type WorldSource } from "../executor/mod.ts";
import { causeOf, explain, innermostOf, LoadError, TOP_LEVEL } from "../explain/mod.ts";
import { intercept } from "./intercept.ts";
import { Loaded } from "./loaded.ts";
import type { Meter, Party } from "./meter.ts";
import { FLOOD, Printer } from "./printer.ts";
import { Scales } from "./scales.ts";
import type { Scope } from "./scope.ts";
import type { Spares } from "./spares.ts";
import { isBarred, type LoadOptions, NO_ACTORS, type OpenWorld, openWorld, refusal } from "./world.ts";

/** What a sandbox lends to each of its jobs. */
export interface Facilities {
  meter: Meter;
  send(reply: Reply): void;
  partyOf(program: Program, seat?: number): Party;
  spares: Spares;
  /** Whether the host cannot tell how much memory is in use. */
  mustWeigh: boolean;
}

/** One of a program's species, in a seat of a match. */
export interface Entry {
  program: Program;
  species: string;
  seat: number;
  /** The name that it has in the world. */
  name: string;
}

/** An open world whose programs are held to the limits. */
export interface MeteredWorld extends OpenWorld {
  loadEntry(entry: Entry): AgentClass;
}

/** A problem, and whose it is. */
export interface Fault {
  problem: Problem;
  program: Program;
  seat?: number;
}

/** A load, and its classes as the world is to have them. */
interface Load {
  loaded: Loaded;
  classes: Record<string, AgentClass>;
}

/** Rules that go over every cell take about as long for so many as for one agent. */
const CELLS_PER_TURN = 20;
/** The memory that a large world is given beyond the limit, which is meant for the user's own data. */
const AGENTS_PER_MB = 2000;
const CELLS_PER_MB = 50_000;

/** All that a job does with users' code goes through this, which holds it to the limits and knows whose it is. */
export class JobContext<News = never> {
  readonly #facilities: Facilities;
  readonly #meter: Meter;
  readonly #printer: Printer;
  readonly #scales?: Scales;
  /** The world's own program first, if it has one. */
  #loaded: Loaded[] = [];
  #target?: Target;
  /** Within `withSpares`: the loads to give back. */
  #borrowed?: Loaded[];

  constructor(facilities: Facilities, maxLines: number) {
    this.#facilities = facilities;
    this.#meter = facilities.meter;
    this.#printer = new Printer(facilities.send, maxLines);
    this.#scales = facilities.mustWeigh ? new Scales(facilities.meter) : undefined;
  }

  /** Whether this is a second try. */
  get isTraced(): boolean {
    return this.#meter.isTraced;
  }

  /** Tells the task's `onNews`. */
  tell(news: News): void {
    this.#facilities.send({ kind: "news", news });
  }

  /** From now on, to print far too much is a fault. */
  refuseFloods(): void {
    this.#printer.refusesFloods = true;
  }

  /** From now on, every line that is printed goes to `hear`, and not to the host. */
  divertPrinting(hear: (line: string) => void): void {
    this.#printer.diversion = hear;
  }

  /** Takes back what was printed, as it is about to be printed again. */
  clearPrinted(): void {
    this.#printer.clear();
  }

  /** Starts the limits afresh, for work of so many turns. */
  beginLap(turns = 0): void {
    this.#meter.beginLap(turns);
    this.#printer.beginLap(turns);
  }

  /** Starts a lap of our own work, whose time is not the user's to limit. */
  allowSeconds(seconds: number): void {
    this.#meter.beginLap(0, seconds);
  }

  /** Raises the memory limit of this job, by what our own work takes. */
  allowMegabytes(megabytes: number): void {
    this.#meter.addMemory(megabytes);
  }

  /** Starts a lap for building a world of about this size. */
  makeRoom(agents: number, cells: number): void {
    this.allowMegabytes(agents / AGENTS_PER_MB + cells / CELLS_PER_MB);
    this.beginLap(agents + cells / CELLS_PER_TURN);
  }

  /** Starts a lap for a world's next step. */
  beginStep(world: World): void {
    this.#inspect(world);
    this.beginLap(world.population + world.width * world.height / CELLS_PER_TURN);
  }

  /** Counts a world's next step towards the present lap. */
  countStep(world: World): void {
    this.#inspect(world);
    if (this.#meter.count(world.population)) this.#printer.beginLap(world.population);
  }

  /** Opens a world afresh, and forgets the programs that were loaded before. */
  openWorld(source: WorldSource, seed: number | string, isContest = false): MeteredWorld {
    this.#loaded = [];
    const world = typeof source === "string"
      ? openWorld(source, { seed, isContest })
      : this.#define(source, seed, isContest);
    this.#target = world.target;
    // A user's world has new base classes each time that it is opened, so only a stock world's loads can be kept.
    const isStock = typeof source === "string";
    return {
      ...world,
      load: (program, options) =>
        isStock && !options
          ? this.#borrow(world, program).classes
          : this.#load(world, this.#register(program), options),
      loadEntry: ({ program, species, seat, name }) => {
        const { loaded, classes } = isStock
          ? this.#borrow(world, program, seat)
          : this.#loadAfresh(world, program, seat);
        const Species = classes[species];
        if (isBarred(Species)) throw refusal(species, `cannot be entered: ${NO_ACTORS}`);
        if (isStock) loaded.speedUp();
        loaded.names = new Map([[name, species]]);
        return Species;
      },
    };
  }

  /** Does one match or run, so that the loads which are then as good as new can serve another. */
  withSpares<Result>(work: () => Result): Result {
    this.#borrowed = this.isTraced ? undefined : [];
    const result = work();
    for (const loaded of this.#borrowed ?? []) this.#facilities.spares.give(loaded);
    this.#borrowed = undefined;
    return result;
  }

  /** Whose fault it is that something was thrown since the world was opened. Nobody's, if it is a wrong option. */
  findFault(thrown: unknown): Fault | undefined {
    const flooder = this.#loaded.find(({ party }) => party === this.#printer.flooder);
    const loaded = flooder ?? this.#findThrower(thrown);
    if (!loaded) return;
    const { program, party, names } = loaded;
    if (flooder) return { program, seat: party.seat, problem: { severity: "error", message: FLOOD } };
    const called = names.size === 1 && !program.definesWorld ? [...names.values()][0] : undefined;
    const species = thrown instanceof SpeciesError ? names.get(thrown.species) ?? called : called;
    return { program, seat: party.seat, problem: explain(thrown, program, { species, target: this.#target }) };
  }

  #findThrower(thrown: unknown): Loaded | undefined {
    if (thrown instanceof LoadError) return this.#loaded.at(-1);
    if (!(thrown instanceof SpeciesError || thrown instanceof RulesError)) {
      // A static getter, for one, runs outside any turn.
      const program = innermostOf(thrown, this.#loaded.map((each) => each.program));
      return this.#loaded.find((each) => each.program === program);
    }
    const asked = this.#loaded.findLast(({ names }) => thrown instanceof SpeciesError && names.has(thrown.species));
    // Rules may call a species without the engine's knowing. A species answers for its wrong calls to the world's code.
    const others = this.#loaded.filter(({ program }) => !program.definesWorld);
    const running = innermostOf(causeOf(thrown), others.map(({ program }) => program));
    if (running && running.code !== asked?.program.code) return others.find(({ program }) => program === running);
    return asked ?? this.#loaded.find(({ program }) => program.definesWorld);
  }

  #register(program: Program, seat?: number, spare?: Loaded): Loaded {
    const party = this.#facilities.partyOf(program, seat);
    const print = this.#printer.printerFor(party);
    const loaded = spare ? Object.assign(spare, { party, print }) : new Loaded(program, party, print);
    this.#loaded.push(loaded);
    return loaded;
  }

  #borrow(world: OpenWorld, program: Program, seat?: number): Load {
    const { spares } = this.#facilities;
    const borrowed = spares.mayKeep(program) ? this.#borrowed : undefined;
    const spare = borrowed && spares.take(program);
    const load = spare
      ? { loaded: this.#register(program, seat, spare), classes: spare.classes }
      : this.#loadAfresh(world, program, seat);
    if (spare) spare.adopt(spare.classes);
    else if (borrowed) load.loaded.rememberStart();
    borrowed?.push(load.loaded);
    return load;
  }

  #loadAfresh(world: OpenWorld, program: Program, seat?: number): Load {
    const loaded = this.#register(program, seat);
    return { loaded, classes: this.#load(world, loaded) };
  }

  #define(program: Program, seed: number | string, isContest: boolean): OpenWorld {
    const loaded = this.#register(program);
    const options = { ...this.#supervise(loaded), seed, isContest };
    const world = this.#meter.call(loaded.party, "", TOP_LEVEL, () => openWorld(program, options));
    loaded.adopt({ ...world.World.description.species, ...world.species });
    return world;
  }

  #load(world: OpenWorld, loaded: Loaded, options: LoadOptions = {}): Record<string, AgentClass> {
    const { program, party } = loaded;
    const classes = this.#meter.call(party, "", TOP_LEVEL, () => world.load(program, this.#supervise(loaded, options)));
    loaded.adopt(classes);
    if (!this.isTraced) return classes;
    const traced = Object.entries(classes).map(([name, Species]) => [
      name,
      intercept(Species, (method, _args, work) => this.#meter.call(party, name, method, work)),
    ]);
    return Object.fromEntries(traced);
  }

  #supervise(loaded: Loaded, options: LoadOptions = {}): LoadOptions {
    const globals = { ...options.globals, [PROBES]: loaded.probesFor(this.#meter) };
    const onScope = (scope: Scope): void => {
      loaded.scope = scope;
    };
    return { print: (line, length) => loaded.print(line, length), ...options, globals, onScope };
  }

  /** Between two steps: finds a flood that the code has caught, and a program that keeps too much. */
  #inspect(world: World): void {
    if (this.#printer.flooder) throw new Error(FLOOD);
    this.#scales?.inspect(world, this.#loaded);
  }
}

// What the three Flocc models share. Where Flocc's usual way is slow, they take the fast one:
// - agents are read and written through getData(), which skips the checks in get() and set();
// - the order comes from a scheduler, as Flocc's own shuffle turns each random number into a string;
// - the dead leave in one pass, as removeAgent() searches and splices the whole list for each.
import { Agent, DefaultScheduler, Environment } from "flocc/dist/flocc.es.js";
import { Random } from "../random.js";

export { Agent };

/** Activates the agents that `order()` returns, in that order. */
class Turns extends DefaultScheduler {
  constructor(order) {
    super();
    this.getAgentsForTick = order;
  }
  onAgentAdded() {}
}

export function createEnvironment(width, height, order) {
  return new Environment({ width, height, torus: false, scheduler: new Turns(order) });
}

/**
 * A torus of agents, one to a cell. Flocc 0.7 has no grid, so `grid` holds the occupants' data.
 * A subclass supplies `order()`, the agents of one step, and `act(critter)`, one agent's turn.
 */
export class Torus {
  #anyDead = false;
  #tick = (agent) => {
    const critter = agent.getData();
    if (!critter.dead) this.act(critter);
  };
  constructor(width, height, seed, species) {
    this.width = width;
    this.height = height;
    this.random = new Random(seed);
    this.species = species;
    this.environment = createEnvironment(width, height, () => this.order());
    this.grid = new Array(width * height).fill(null);
    this.counts = Object.fromEntries(Object.keys(species).map((name) => [name, 0]));
  }
  at(x, y) {
    return this.grid[y * this.width + x];
  }
  populate(populations) {
    for (const [name, count] of Object.entries(populations)) {
      for (let i = 0; i < count; i++) {
        let x, y;
        do {
          x = this.random.int(this.width);
          y = this.random.int(this.height);
        } while (this.at(x, y) !== null);
        this.place(this.species[name], x, y);
      }
    }
  }
  place(kind, x, y) {
    const agent = new Agent({ tick: this.#tick, dead: false, kind, x, y });
    agent.set(kind.born(this.random));
    this.environment.addAgent(agent);
    this.grid[y * this.width + x] = agent.getData();
    this.counts[kind.name]++;
  }
  move(critter, x, y) {
    this.grid[critter.y * this.width + critter.x] = null;
    this.grid[y * this.width + x] = critter;
    critter.x = x;
    critter.y = y;
  }
  kill(critter) {
    critter.dead = true;
    this.grid[critter.y * this.width + critter.x] = null;
    this.counts[critter.kind.name]--;
    this.#anyDead = true;
  }
  dropDead() {
    if (!this.#anyDead) return;
    this.#anyDead = false;
    const { agents, agentsById } = this.environment;
    let kept = 0;
    for (const agent of agents) {
      if (agent.getData().dead) agentsById.delete(agent.id);
      else agents[kept++] = agent;
    }
    agents.length = kept;
  }
}

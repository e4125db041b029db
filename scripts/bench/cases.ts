/** The sizes at which worlds are timed. Each run builds a fresh world and takes this many steps. */
export const SIZES = {
  small: { width: 70, height: 50, agents: 400, steps: 200 },
  medium: { width: 300, height: 300, agents: 10_000, steps: 100 },
  large: { width: 1000, height: 1000, agents: 100_000, steps: 50 },
  huge: { width: 3000, height: 3000, agents: 1_000_000, steps: 20 },
  // Shapes that the engine was not tuned to.
  full: { width: 100, height: 100, agents: 9000, steps: 50 },
  empty: { width: 2000, height: 2000, agents: 400, steps: 200 },
  thin: { width: 4000, height: 20, agents: 8000, steps: 100 },
};
export type Size = keyof typeof SIZES;

/** Each species' share of the agents, in percent. */
export const MODELS: Record<string, Record<string, number>> = {
  arena: { ant: 25, bird: 25, hippo: 25, vulture: 25 },
  zoo: { ant: 25, bird: 25, cat: 25, lion: 25 },
  city: { human: 99, zombie: 1 },
  forage: { ant: 20, bird: 20, hippo: 20, stone: 20, vulture: 20 },
  kingdom: { bear: 20, flytrap: 20, food: 20, giant: 20, lion: 20 },
  meadow: { rabbit: 90, fox: 10 },
};

export const STOCK_MODELS: string[] = Object.keys(MODELS).filter((model) => model !== "meadow");

export interface CaseOptions {
  width: number;
  height: number;
  seed: number;
  populations: Record<string, number>;
}

export function optionsOf(model: string, size: Size, seed: number): CaseOptions {
  const { width, height, agents } = SIZES[size];
  const counts = Object.entries(MODELS[model]).map(([name, percent]) => [name, agents * percent / 100]);
  return { width, height, seed, populations: Object.fromEntries(counts) };
}

/** Everyone alive, in order of id, as arrays for drawing. They are new each time, so they can be kept or transferred. */
export interface Census {
  ids: Int32Array;
  /** Each agent's `y * width + x`. */
  cells: Int32Array;
  /** The index of each agent's species in `world.speciesNames`. */
  species: Int32Array;
  /** The index of each agent's colour in `colors`. */
  inks: Int32Array;
  colors: string[];
  /** Only with details. */
  glyphs?: string[];
  /** Only with details, where agents face a direction: 0 north, 1 east, 2 south, 3 west. */
  facings?: Uint8Array;
  /** Only with details: 0 awake, 1 asleep, 2 mating. */
  postures?: Uint8Array;
}

/** What lies beneath the agents, for each cell in reading order. The arrays are new each time. */
export interface Terrain {
  /** 0 open, 1 the world's kind of ground, 2 a wall that was built during the run. */
  ground: Uint8Array;
  layers: Record<string, Uint8Array | Uint16Array | Int32Array>;
}

import { checkFrame, History, Session } from "../../../engine/session/mod.ts";

/** A session whose frames travel as from a sandbox, with all the time that they need, and their history. */
export function openSession(open, { load, ...command } = {}) {
  const session = new Session(load);
  const history = new History();
  const ask = (command) => {
    const frame = checkFrame(structuredClone(session.answer({ patience: Infinity, details: true, ...command })));
    history.gather(frame);
    return frame;
  };
  return { session, history, ask, first: ask({ open, ...command }) };
}

/** What a frame shows, as plain values. */
export function seenIn({ step, ended, options, standings, scene }) {
  const listed = standings.filter(({ isListed }) => isListed);
  return {
    step,
    ended,
    options,
    tallies: listed.map(({ name, alive, kills, births, score }) => [name, alive, kills, births, score]),
    ...picture(scene, scene.terrain),
  };
}

/** The same of a world. */
export function seenOf(world) {
  const { steps: step, ended, options, scores, description } = world;
  const tallies = Object.entries(world.tallies).map(([name, { alive, kills, births }]) => {
    return [name, alive, kills, births, scores[name]];
  });
  const hasTerrain = description.ground || Object.keys(description.layers).length > 0;
  const terrain = hasTerrain ? world.terrain() : undefined;
  return { step, ended, options: { ...options }, tallies, ...picture(world.census({ details: true }), terrain) };
}

function picture({ ids, cells, species, inks, colors, glyphs, facings, postures }, terrain) {
  const agents = Array.from(ids, (id, i) => {
    return [id, cells[i], species[i], colors[inks[i]], glyphs[i], facings?.[i], postures?.[i]];
  });
  return { agents, terrain: terrain && [terrain.ground, ...Object.values(terrain.layers)].map((each) => each.join()) };
}

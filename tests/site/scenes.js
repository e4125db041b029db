// Runs the very tags that the manual shows.
import { readFileSync } from "node:fs";
import { createWorld, parseWorld } from "../../engine/text/mod.ts";
import { root } from "../../scripts/paths.ts";
import { attributesOf, findDemos } from "../../site/generator/demos.ts";
import { fencesOf } from "../../site/generator/markdown.ts";

/** The live fences of a page. Each is named by its caption, or else by the heading above it. */
export function scenesOf(page) {
  const text = readFileSync(root("site/pages", page), "utf8");
  const lines = text.split("\n");
  return fencesOf(text).filter(({ settings }) => ["demo", "scene"].some((kind) => kind in settings)).map((fence) => {
    const heading = lines.slice(0, fence.line).findLast((line) => line.startsWith("#"))?.replace(/^#+ /, "");
    return { ...fence, name: fence.settings.caption ?? heading, attributes: attributesOf(findDemos(fence.code)[0]) };
  });
}

/** A scene's world, with what has happened in it so far. `to` runs it on, by default for as long as the scene plays. */
export function watch({ attributes, settings }) {
  const world = createWorld(parseWorld(attributes));
  const frames = [world.agents()];
  const counts = [world.counts];
  const fates = [];
  world.onFate = (id, cause, by) => {
    fates.push({ step: frames.length, species: frames.at(-1).find((agent) => agent.id === id)?.species, cause, by });
  };
  const run = {
    world,
    frames,
    counts,
    fates,
    to(step = Number(settings.repeat)) {
      while (world.steps < step) {
        world.step();
        frames.push(world.agents());
        counts.push(world.counts);
      }
      return run;
    },
    toEnd(limit) {
      while (!world.ended && world.steps < limit) run.to(world.steps + 1);
      return run;
    },
    /** One agent, step by step. */
    track: (id) => frames.map((agents) => agents.find((agent) => agent.id === id)),
  };
  return run;
}

// The card of a stock species in a lesson: a live scene, its real source in each language, and an exercise.
import { worlds } from "../../engine/mod.ts";
import { attributesOf, type Demo, findDemos } from "./demos.ts";
import { escape } from "./escape.ts";
import { highlight } from "./highlight.ts";
import { labScript } from "./labs.ts";
import { exerciseFiles, stockSource } from "./stock-sources.ts";
import { TABS, versionIn } from "./tabs.ts";

/** What a scene sets for watching only. */
const SCENE_ONLY = ["controls", "loop", "paused", "tool"];

/** `id` is such as `zoo/lion`; `stage` is the live scene, and `scene` its HTML as written. */
export function speciesCard(id: string, stage: string, scene: string, withExercise: boolean): string {
  const [rules, species] = id.split("/");
  const [demo] = findDemos(scene);
  if (!worlds[rules]?.description.species[species] || !demo) {
    throw new Error("a species fence needs a stock species, such as species=zoo/lion, and a world to show it in");
  }
  const sources = Object.keys(TABS).flatMap((ending) => {
    const source = stockSource(rules, species, ending);
    return source ? [{ ending, code: highlight(source.text, ending) }] : [];
  });
  const shown = sources.map(({ ending, code }) => `<div ${versionIn(ending)}>${code}</div>`).join("");
  const exercise = withExercise ? exerciseOf(demo, rules, species, sources.map(({ ending }) => ending)) : "";
  return `<div class="species" data-pagefind-ignore>${stage}\n<div class="source">${shown}</div>\n${exercise}</div>\n`;
}

function exerciseOf(scene: Demo, rules: string, species: string, endings: string[]): string {
  const attributes = labAttributes(scene, rules, species);
  const labs = endings.map((ending) => {
    const files = exerciseFiles(rules, species, ending).map(({ name, text }) => labScript("src", name, text));
    // Students' drafts are kept under this id.
    const lab = `<critter-lab id="lab-${rules}-${species}-${ending}"${attributes}>${files.join("")}</critter-lab>`;
    return `<template ${versionIn(ending)}>${lab}</template>`;
  });
  return `<details class="exercise"><summary>Exercise: write the ${species} yourself</summary>${
    labs.join("")
  }</details>`;
}

/** The scene's own world, so that the student can compare the two; but among rivals a skeleton would not last. */
function labAttributes(scene: Demo, rules: string, species: string): string {
  const { populations = "", place = "" } = scene.attributes;
  const names = `${populations} ${place}`.toLowerCase().match(/[a-z]+/g) ?? [];
  const hasRivals = names.some((name) => name !== species && Object.hasOwn(worlds[rules].description.species, name));
  if (hasRivals) return ` rules="${rules}" playground`;
  return Object.entries(attributesOf(scene))
    .filter(([name]) => !SCENE_ONLY.includes(name))
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join("");
}

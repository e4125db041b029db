// The card of a stock species in a lesson: a live scene, its real source in each language, and an exercise.
import { existsSync, readFileSync } from "node:fs";
import { exercise } from "../../engine/languages/exercises.ts";
import type { SourceFile } from "../../engine/languages/program.ts";
import { worlds } from "../../engine/mod.ts";
import { inCheckout } from "./checkout.ts";
import { attributesOf, type Demo, findDemos } from "./demos.ts";
import { toText } from "./folder.ts";
import { highlight } from "./highlight.ts";
import { escape } from "./escape.ts";
import { toTitle } from "./page.ts";
import { speciesFile } from "./reference/options.ts";
import { javaSkeleton } from "./skeleton.ts";

const LANGUAGES = { ts: "TypeScript", java: "Java" };
type Language = keyof typeof LANGUAGES;
/** What a scene sets for watching only. */
const SCENE_ONLY = ["controls", "loop", "paused", "tool"];

/** The source of a stock species as a student would have it: in the lab, the engine's names are in scope. */
function sourceOf(rules: string, name: string, language: Language): string | undefined {
  const path = inCheckout(language === "ts" ? speciesFile(rules, name) : `site/java/${rules}/${toTitle(name)}.java`);
  if (!existsSync(path)) return;
  // The card is narrower than the file, so it breaks a comment's lines itself.
  const text = toText(readFileSync(path)).replace(/\n \*(?=\/)/g, " *").replace(/\n \* /g, " ");
  return language === "ts" ? text.replace(/^import .*\n|^export /gm, "").trimStart() : text;
}

/** The files of an exercise: a skeleton and, in Java, the finished stock class that it extends, if it extends one. */
export function exerciseFiles(rules: string, name: string, language: Language): SourceFile[] {
  const script = exercise(rules, name)?.text;
  if (!script) throw new Error(`the ${name} has no checks, and so no exercise`);
  const file = (name: string, text: string): SourceFile => ({ name: `${toTitle(name)}.${language}`, text });
  if (language === "ts") return [file(name, script)];
  const source = sourceOf(rules, name, language)!, [task] = /^(\/\/.*\n)*/.exec(script)!;
  const parent = /class \w+ extends (\w+)/.exec(source)![1].toLowerCase(), given = sourceOf(rules, parent, language);
  return [file(name, javaSkeleton(source, task)), ...given ? [file(parent, given)] : []];
}

/** `id` is such as `zoo/lion`; `stage` is the live scene, and `scene` its HTML as written. */
export function speciesCard(id: string, stage: string, scene: string, withExercise: boolean): string {
  const [rules, name] = id.split("/"), [demo] = findDemos(scene);
  if (!worlds[rules]?.description.species[name] || !demo) {
    throw new Error("a species fence needs a stock species, such as species=zoo/lion, and a world to show it in");
  }
  const languages = (Object.keys(LANGUAGES) as Language[]).filter((language) => sourceOf(rules, name, language));
  const inEach = (tag: string, content: (language: Language) => string): string =>
    languages.map((each) => `<${tag}${languages[1] ? ` data-in="${each}"` : ""}>${content(each)}</${tag}>`).join("");
  const sources = inEach("div", (language) => highlight(sourceOf(rules, name, language)!, language));
  const labs = withExercise ? inEach("template", (language) => labOf(demo, rules, name, language)) : "";
  return `<div class="species" data-pagefind-ignore>${stage}
<div class="source">${sources}</div>
${
    labs && `<details class="exercise"><summary>Exercise: write the ${name} yourself</summary>${labs}</details>`
  }</div>\n`;
}

/** A lab with the same world as the scene, so that the student can compare the two. */
function labOf(scene: Demo, rules: string, name: string, language: Language): string {
  const attributes = Object.entries(attributesOf(scene)).filter(([name]) => !SCENE_ONLY.includes(name))
    .map(([name, value]) => ` ${name}="${escape(value)}"`);
  const files = exerciseFiles(rules, name, language)
    .map(({ name, text }) => `<script type="text/critter" filename="${name}">\n${text}</script>`);
  return `<critter-lab id="lab-${rules}-${name}-${language}"${attributes.join("")}>${files.join("")}</critter-lab>`;
}

// A stock species as a student would write it in the lab, and the exercise that is made from it.
import { existsSync, readFileSync } from "node:fs";
import { transform } from "sucrase";
import { dialectOf, loadLanguages, skeletonOf, type SourceFile, stockTarget } from "../../engine/languages/mod.ts";
import { worlds } from "../../engine/mod.ts";
import { courses } from "../../engine/worlds/courses.ts";
import { inCheckout } from "./checkout.ts";
import { toText } from "./folder.ts";
import { toTitle } from "./page.ts";

await loadLanguages();

/** The source file of a stock species. */
export function speciesFile(rules: string, species: string): string {
  return `engine/worlds/${rules}/species/${species}.ts`;
}

/** Its source in the language of this ending, if there is one. */
export function stockSource(rules: string, species: string, ending: string): SourceFile | undefined {
  const name = `${toTitle(species)}.${ending}`;
  const isScript = dialectOf(name)?.language === "script";
  const path = inCheckout(isScript ? speciesFile(rules, species) : `site/${ending}/${rules}/${name}`);
  if (!existsSync(path)) return undefined;
  // A lesson's card is narrower than the file, so it breaks a comment's lines itself.
  const text = toText(readFileSync(path)).replace(/\n \*(?=\/)/g, " *").replace(/\n \* /g, " ");
  if (!isScript) return { name, text };
  const script = forTheLab(text, rules);
  return { name, text: ending === "js" ? withoutTypes(script) : script };
}

/** In the lab the engine's names are in scope, and another stock species is reached through its world. */
function forTheLab(module: string, rules: string): string {
  const { species, bases } = worlds[rules].description;
  const script = module.replace(/^import [^;]*;\n|^export /gm, "").trimStart();
  return script.replace(/(?<= extends )\w+/, (parent) => {
    const isSpecies = Object.hasOwn(species, parent.toLowerCase()) && !Object.hasOwn(bases, parent);
    return isSpecies ? `${stockTarget(rules).className}.species.${parent.toLowerCase()}` : parent;
  });
}

/** Sucrase leaves the spaces around what it takes out, so the modifiers go first. */
function withoutTypes(typescript: string): string {
  const plain = typescript.replace(/(?<=^ +(static )?)((override|readonly|protected|private) )+/gm, "");
  const { code } = transform(plain, { transforms: ["typescript"], disableESTransforms: true });
  return code.replace(/ +(?=[;,)\n])/g, "");
}

/** The files of an exercise: a skeleton and, in Java, the finished stock class that it extends, if it extends one. */
export function exerciseFiles(rules: string, species: string, ending: string): SourceFile[] {
  const task = courses[rules].checks.list.filter((check) => check.species === species).map(({ name }) => name);
  if (!task.length) throw new Error(`the ${species} has no checks, and so no exercise`);
  const source = stockSource(rules, species, ending)!;
  const parent = /class \w+ extends (\w+)/.exec(source.text)![1].toLowerCase();
  const given = stockSource(rules, parent, ending);
  return [skeletonOf(source, stockTarget(rules), { task }), ...given ? [given] : []];
}

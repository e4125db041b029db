import type { CompileJob, Translation } from "../language.ts";
import { firstError, LIMITS, type Problem } from "../program/mod.ts";
import { classesOf, type TopClass } from "./classes.ts";
import { emit } from "./emit.ts";
import { type Binding, readFiles, type ScriptFile } from "./file.ts";
import { link } from "./link.ts";
import { lint, reportMisspeltMethods } from "./lint.ts";
import { filesNeededBy, loadOrder, statementsNeededBy } from "./needs.ts";
import { type EngineOffer, offerFor } from "./offer.ts";
import { outlineClasses } from "./outline.ts";
import { chooseSpecies, type Critter, findCritters } from "./species.ts";
import { callsDefineWorld, namedInDefinition } from "./world.ts";

export function compileScripts(job: CompileJob): Translation {
  const offer = offerFor(job);
  const files = readFiles(job.files);
  const classes = files.flatMap(classesOf);
  if (classes.length > LIMITS.classes) return refuseSoMany(classes);

  link(files, offer);
  for (const file of files) lint(file, offer);
  const critters = findCritters(classes, offer);
  reportMisspeltMethods(critters, files, offer);

  const definers = job.setting ? [] : files.filter(({ name, source }) => callsDefineWorld({ name, text: source }));
  const worldsOwn = classesOfWorld(definers, critters);
  const wanted = chooseSpecies(critters, offer)
    .filter((critter) => job.only?.includes(critter.species) ?? true)
    .filter((critter) => !worldsOwn.has(critter.binding));
  const { species, broken } = job.project ? sortOutBroken(wanted, definers) : { species: wanted, broken: [] };
  const roots = [...definers, ...species.map(({ file }) => file)];
  const needed = (job.project || job.only) && roots.length ? filesNeededBy(roots) : new Set(files);
  const kept = files.filter((file) => needed.has(file));

  const problems = problemsIn(kept);
  if (firstError({ problems })) return { problems };
  if (!roots.length && !job.isChecks) return { problems: [noSpecies(files[0], offer, job.only)] };
  const statements = job.only && statementsNeededBy(species.map(({ binding }) => binding), kept);
  const placed = job.only ? species : critters.filter(({ file }) => needed.has(file));
  return {
    ...emit({ files: loadOrder(files).filter((file) => needed.has(file)), statements, species, critters: placed }),
    outlines: kept.flatMap(outlineClasses),
    ...broken.length > 0 && { broken },
    problems,
  };
}

/** The classes that `defineWorld` is given, and the bases of those beside it. They are no further species. */
function classesOfWorld(definers: ScriptFile[], critters: Critter[]): Set<Binding> {
  const bases = critters.flatMap(({ file, lineage: [, parent] }) =>
    definers.includes(file) && parent?.file === file ? parent.binding : []
  );
  return new Set([...definers.flatMap(namedInDefinition), ...bases]);
}

/** If nothing would be left to run, nothing is left out, and the errors speak for themselves. */
function sortOutBroken(all: Critter[], definers: ScriptFile[]): { species: Critter[]; broken: Problem[] } {
  const species: Critter[] = [];
  const broken: Problem[] = [];
  for (const critter of all) {
    const error = firstError({ problems: problemsIn([...filesNeededBy([critter.file])]) });
    if (error) broken.push({ ...error, species: critter.species });
    else species.push(critter);
  }
  return species.length || definers.length ? { species, broken } : { species: all, broken: [] };
}

/** Syntax errors come first, as a name may be missing only because its file does not parse. */
function problemsIn(files: ScriptFile[]): Problem[] {
  return files
    .toSorted((a, b) => Number(!a.syntaxError) - Number(!b.syntaxError))
    .flatMap(({ problems }) => problems.toSorted((a, b) => a.line! - b.line!));
}

function refuseSoMany(classes: TopClass[]): Translation {
  const { file, node } = classes[LIMITS.classes];
  file.report(node, `There are ${classes.length} classes; the limit is ${LIMITS.classes}.`);
  return { problems: file.problems };
}

function noSpecies({ name }: ScriptFile, { bases }: EngineOffer, only?: readonly string[]): Problem {
  const [base] = bases.keys();
  const message = only
    ? `There is no species named ${only.join(" or ")} here.`
    : `There is no species here yet. Write a class such as: class Rabbit extends ${base} { … }`;
  return { severity: "error", message, file: name, line: 1 };
}

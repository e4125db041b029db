import type { CompileJob, Translation } from "../language.ts";
import { firstError, type Problem } from "../program/program.ts";
import { startOf } from "./errors.ts";
import { outlineClasses } from "./outline.ts";
import { Problems } from "./problems.ts";
import { namesIn } from "./project/changes.ts";
import { Project } from "./project/project.ts";
import { providedFor, providedForWorld } from "./project/provided.ts";
import { candidatesOf, failWithoutSpecies, findSpecies, findWorld, findWrongWorld } from "./project/species.ts";
import { type SurveyedFile, surveyFiles } from "./project/survey.ts";
import { type Circumstances, Compilation } from "./translate/compilation.ts";
import { translateProgram } from "./translate/program.ts";

const NULL_MESSAGE = "NullPointerException: something here is null. Check that it is set before this line.";

/** One try at compiling. `project` is left out if not even that could be read. */
interface Attempt {
  translation: Translation;
  project?: Project;
}

/** Compiles the species among the files, and what they use. The files may be a whole project folder. */
export function compileJava(job: CompileJob): Translation {
  const files = surveyFiles(job.files);
  const { translation, project } = attempt(files, job, job.only);
  if (!firstError(translation)) return translation;
  const wrongWorld = job.setting && findWrongWorld(files, job.setting, job.stock);
  if (wrongWorld) return { problems: [wrongWorld] };
  if (!job.project || !project) return translation;
  const candidates = candidatesOf(project).map((name) => name.toLowerCase());
  return leaveOutBroken(candidates.filter((name) => job.only?.includes(name) ?? true), files, job) ?? translation;
}

/** Undefined if nothing would be left to run. */
function leaveOutBroken(candidates: string[], files: SurveyedFile[], job: CompileJob): Translation | undefined {
  if (job.setting && candidates.length < 2) return undefined;
  const sound: string[] = [];
  const broken: Problem[] = [];
  for (const species of candidates) {
    const error = firstError(attempt(files, job, [species], true).translation);
    if (error) broken.push({ ...error, species });
    else sound.push(species);
  }
  const { translation } = attempt(files, job, sound);
  return firstError(translation) ? undefined : { ...translation, broken };
}

/** With `mayBeEmpty`, it is no error that `only` names nothing but abstract classes. */
function attempt(files: SurveyedFile[], job: CompileJob, only?: readonly string[], mayBeEmpty = false): Attempt {
  const { setting, stock } = job;
  const problems = new Problems();
  const at = startOf(job.files[0]);
  const project = problems.attempt(at, () => {
    return new Project(files, setting ? providedFor(setting) : providedForWorld(files, stock), problems);
  });
  const output = project && problems.attempt(at, () => {
    const species = findSpecies(project, only);
    if (setting && !species.length && !problems.hasErrors && !mayBeEmpty) failWithoutSpecies(project, only);
    const roots = {
      species,
      world: setting ? undefined : findWorld(project),
      parameters: setting?.target.parameters ?? {},
    };
    const program = translateProgram(roots, new Compilation(problems, circumstancesOf(project, job)));
    const outlines = [...project.opened].flatMap(([file, classes]) =>
      outlineClasses(file, [...classes.values()].map(({ declaration }) => declaration))
    );
    return { ...program, outlines, nullMessage: NULL_MESSAGE };
  });
  return { project, translation: { ...output, problems: problems.all } };
}

function circumstancesOf({ files, provided }: Project, { setting, stock }: CompileJob): Circumstances {
  const { target } = setting ?? stock[0];
  // What a student has added to a copy of the base class is their own code too.
  const added = provided.files[0]?.classes[0]?.members.filter(({ marks }) => !marks.has("provided"));
  const texts = [...files.map(({ code }) => code), [...namesIn(added)].join(" ")];
  return {
    bases: provided.bases,
    families: target.constants,
    hooks: setting ? target.methods : [],
    mentions: (pattern) => texts.some((text) => pattern.test(text)),
  };
}

// What is the same for all languages: choosing the files, the limits, and the order of the problems.
import { defuse } from "./defuse.ts";
import type { CompileJob, Translation } from "./language.ts";
import { type Dialect, dialectOf, DIALECTS, languageNamed, languageOfFile, LANGUAGES } from "./loading.ts";
import { either, firstError, LIMITS, type Problem, type Program, type SourceFile, type Target } from "./program/mod.ts";
import { settingOf, stockSettings } from "./settings.ts";
import { literalsOf } from "./solutions.ts";

export interface CompileOptions {
  /**
   * The files are a whole project folder. Its tests, and all else that no species uses, are passed over. A species that
   * does not compile is left out, and listed in `broken`, if others do.
   */
  project?: boolean;
  /** The names of the only species to keep, with what they need. */
  only?: readonly string[];
}

const MAX_PROBLEMS = 20;
const SEVERITIES: readonly Problem["severity"][] = ["error", "warning"];
const IN_TOOLS_FOLDER = /(^|[\\/])(node_modules|__MACOSX|\.[^\\/.][^\\/]*)[\\/]/i;
const MADE_BY_TOOL = /(^|[\\/])\._|[._](test|spec|min)\.[cm]?[jt]s$/i;
const [DEFAULT_DIALECT] = DIALECTS;

/** Compiles the species in these files, whose order does not matter. Users' mistakes come back as `problems`. */
export function compile(files: readonly SourceFile[], target: Target, options: CompileOptions = {}): Program {
  const { project, only } = options;
  const purpose = { setting: settingOf(target), project, only };
  return project ? buildInOneLanguage(ownWork(files), purpose) : build(codeAmong(files), purpose);
}

/** Compiles an instructor's checks, which have `check` in scope. Their classes are the checks' helpers. */
export function compileChecks(files: readonly SourceFile[], target: Target): Program {
  const sources = codeAmong(files);
  const job = { setting: settingOf(target), isChecks: true };
  const stranger = sources.find((file) => dialect(file).language !== DEFAULT_DIALECT.language);
  if (!stranger) return build(sources, job);
  const message = `Checks are written in JavaScript or TypeScript, also for ${dialect(stranger).label} species.`;
  return finish(emptyProgram(sources, job), refusal(message));
}

/**
 * Parts the files that make a world from those that are to be compiled for it. All files in the language of the one
 * that defines it belong to the world, and so do those that describe its base class to another language.
 */
export function splitWorld(files: readonly SourceFile[]): { world: SourceFile[]; species: SourceFile[] } {
  const definer = findDefiner(files);
  const isOfWorld = (file: SourceFile): boolean =>
    !!definer && !!dialectOf(file.name) && (isSameLanguage(file, definer) || languageOfFile(file).describesBase(file));
  return { world: files.filter(isOfWorld), species: files.filter((file) => !isOfWorld(file)) };
}

/** Compiles the files of a world. Those that describe its base class to another language travel as `supplied`. */
export function compileWorld(files: readonly SourceFile[], { project }: Pick<CompileOptions, "project"> = {}): Program {
  const sources = project ? ownWork(files) : codeAmong(files);
  const definer = findDefiner(sources);
  if (!definer) {
    const message = "No file here defines a world. Call defineWorld({ … }), or write a class that extends World.";
    return finish(emptyProgram(sources, {}), refusal(message, sources[0]?.name));
  }
  const own = sources.filter((file) => isSameLanguage(file, definer));
  const supplied = sources.filter((file) => !own.includes(file) && languageOfFile(file).describesBase(file));
  return { ...build(own, { project }), supplied };
}

type Purpose = Omit<CompileJob, "files" | "stock">;

function build(files: SourceFile[], purpose: Purpose): Program {
  const empty = emptyProgram(files, purpose);
  const translation = refuseSize(files) ?? refuseMix(files) ??
    languageNamed(empty.language).compile({ ...purpose, files, stock: stockSettings() });
  const used = new Set(translation.origins?.map((origin) => origin?.[0]));
  return finish(empty, { ...translation, literals: literalsOf(files.filter(({ name }) => used.has(name))) });
}

function emptyProgram(files: SourceFile[], { setting }: Purpose): Program {
  const { language } = files.length ? dialect(files[0]) : DEFAULT_DIALECT;
  const world = setting ? { rules: setting.target.profile.name } : { rules: "", definesWorld: true };
  return { ...world, language, code: "", species: [], origins: [], problems: [] };
}

function finish(empty: Program, translation: Translation): Program {
  const leftOut = (translation.broken ?? []).map((error): Problem => (
    { ...error, severity: "warning", message: `${error.species} is left out: ${error.message}` }
  ));
  const problems = [...leftOut, ...translation.problems]
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .slice(0, MAX_PROBLEMS);
  if (firstError(translation)) return { ...empty, problems };
  return { ...empty, ...translation, code: defuse(translation.code!), problems };
}

function dialect({ name }: SourceFile): Dialect {
  return dialectOf(name)!;
}

function isSameLanguage(a: SourceFile, b: SourceFile): boolean {
  return dialect(a).language === dialect(b).language;
}

function codeAmong(files: readonly SourceFile[]): SourceFile[] {
  return files.filter(({ name }) => dialectOf(name)).sort((a, b) => a.name < b.name ? -1 : 1);
}

function ownWork(files: readonly SourceFile[]): SourceFile[] {
  return codeAmong(files).filter(({ name }) => !IN_TOOLS_FOLDER.test(name) && !MADE_BY_TOOL.test(name));
}

/** The language with the most species counts. A Java project may hold the scripts of its generated documentation. */
function buildInOneLanguage(files: SourceFile[], purpose: Purpose): Program {
  const parts = LANGUAGES.map(({ name }) => files.filter((file) => dialect(file).language === name));
  const programs = parts.filter((part) => part.length).map((part) => build(part, purpose)).reverse();
  const [chosen = build([], purpose), ...others] = programs.sort((a, b) => b.species.length - a.species.length);
  const passedOver = others.flatMap(({ species }) => species).map((name): Problem => ({
    severity: "warning",
    message: `${name} is left out: it is in another language than ${chosen.species[0]}, and only one language counts.`,
  }));
  return { ...chosen, problems: [...chosen.problems, ...passedOver] };
}

function findDefiner(files: readonly SourceFile[]): SourceFile | undefined {
  return ownWork(files).find((file) => languageOfFile(file).definesWorld(file, stockSettings()));
}

function refuseSize(files: SourceFile[]): Translation | undefined {
  const characters = files.reduce((sum, { text }) => sum + text.length, 0);
  if (!files.length) {
    return refusal(`There is no code here: no file's name ends in ${either(DIALECTS.map(({ ending }) => ending))}.`);
  }
  if (files.length > LIMITS.files) return refusal(`There are ${files.length} files; the limit is ${LIMITS.files}.`);
  if (characters > LIMITS.characters) {
    return refusal(`The code is ${characters} characters long; the limit is ${LIMITS.characters}.`);
  }
}

function refuseMix([first, ...others]: SourceFile[]): Translation | undefined {
  const stranger = others.find((file) => !isSameLanguage(file, first));
  if (!stranger) return undefined;
  const both = `${dialect(first).label} and ${dialect(stranger).label}`;
  return refusal(`${both} cannot be mixed. Keep the files of one language.`, stranger.name);
}

function refusal(message: string, file?: string): Translation {
  return { problems: [{ severity: "error", message, ...file && { file } }] };
}

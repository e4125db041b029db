/**
 * Turns users' files into a `Program`. Nothing here runs their code, so it needs no sandbox.
 * @module
 */
import { describeWorld } from "./names.ts";
import { firstError, type Program, type SourceFile } from "./program.ts";
import { defuse } from "./defuse.ts";
import { LIMITS } from "./limits.ts";
import { compileScripts } from "./script/scripts.ts";

export * from "./program.ts";

export { LIMITS };

const MAX_PROBLEMS = 20;
const NEVER_SPECIES = /(^|[\\/])(node_modules|\.[^\\/.][^\\/]*)[\\/]|(^|[\\/])\._|[._](test|spec|min)\.[cm]?[jt]s$/i;

/** What `compile` needs besides the files. */
export interface CompileOptions {
  /** `compileJava`, which the caller loads only when `needsJava` says so. */
  java?: (files: SourceFile[], rules: string, options: { project?: boolean }) => Program;
  /** The files are a whole project folder: pass over its tests, and all else that no species uses. */
  project?: boolean;
}

/** The language of a file, by its name. `compile` passes over files that have none. */
export function languageOf(name: string): Program["language"] | undefined {
  if (/\.java$/i.test(name)) return "java";
  return /\.[cm]?[jt]s$/i.test(name) && !/\.d\.[cm]?ts$/i.test(name) ? "script" : undefined;
}

/** Whether `compile` needs the Java compiler for these files. */
export function needsJava(files: readonly SourceFile[]): boolean {
  return files.some(({ name }) => languageOf(name) === "java");
}

/**
 * Compiles the species in these files, whose order does not matter. Users' mistakes come back as `problems`.
 * @throws {OptionError} if `rules` names no world.
 */
export function compile(files: readonly SourceFile[], rules: string, options: CompileOptions = {}): Program {
  const { java, project } = options, isJava = needsJava(files);
  if (project) {
    files = files.filter(({ name }) => !NEVER_SPECIES.test(name) && !(isJava && languageOf(name) === "script"));
  }
  if (!isJava) return build(files, rules, "script", (sources) => compileScripts(sources, rules, { project }));
  return build(files, rules, "java", (sources) => {
    const script = sources.find(({ name }) => languageOf(name) === "script");
    if (script) return refusal("Java and JavaScript cannot be mixed. Keep the files of one language.", script.name);
    return java?.(sources, rules, { project }) ?? refusal("The Java compiler is not loaded.");
  });
}

/** Compiles an instructor's checks, which have `check` in scope. Their classes are the checks' helpers. */
export function compileChecks(files: readonly SourceFile[], rules: string): Program {
  return build(files, rules, "script", (sources) => {
    if (needsJava(sources)) return refusal("Checks are written in JavaScript or TypeScript, also for Java species.");
    return compileScripts(sources, rules, { checkNames: ["check"] });
  });
}

type Output = Partial<Program> & Pick<Program, "problems">;

function build(
  files: readonly SourceFile[],
  rules: string,
  language: Program["language"],
  translate: (sources: SourceFile[]) => Output,
): Program {
  describeWorld(rules);
  const empty: Program = { rules, language, code: "", species: [], origins: [], problems: [] };
  const sources = files.filter(({ name }) => languageOf(name)).sort((a, b) => a.name < b.name ? -1 : 1);
  const program = { ...empty, ...refuseSize(sources) ?? translate(sources) };
  const problems = [...program.problems].sort((a, b) => a.severity.length - b.severity.length).slice(0, MAX_PROBLEMS);
  return firstError(program) ? { ...empty, problems } : { ...program, code: defuse(program.code), problems };
}

function refuseSize(sources: SourceFile[]): Output | undefined {
  const characters = sources.reduce((sum, { text }) => sum + text.length, 0);
  if (!sources.length) return refusal("There is no code here: no file's name ends in .js, .ts or .java.");
  if (sources.length > LIMITS.files) return refusal(`There are ${sources.length} files; the limit is ${LIMITS.files}.`);
  if (characters > LIMITS.characters) {
    return refusal(`The code is ${characters} characters long; the limit is ${LIMITS.characters}.`);
  }
}

function refusal(message: string, file?: string): Output {
  return { problems: [{ severity: "error", message, ...file && { file } }] };
}

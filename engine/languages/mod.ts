/**
 * Turns users' files into a `Program`, in any language. Nothing here runs their code, so it needs no sandbox.
 * @module
 */
export { compile, compileChecks, type CompileOptions, compileWorld, splitWorld } from "./compile.ts";
export type { Api, Language, Member, Vocabulary } from "./language.ts";
export { type Dialect, dialectNamed, dialectOf, DIALECTS, LANGUAGES, loadLanguages, loadRuntime } from "./loading.ts";
export * from "./program/mod.ts";
export { literalsOf, mutationsOf } from "./solutions.ts";
export type { Mutation } from "./source/mutations.ts";
export { type Editor, editorOf, playgroundOf, skeletonOf, type SkeletonOptions, starterOf } from "./starters.ts";

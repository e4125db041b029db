/**
 * All that Java needs, as a file of its own that the lab loads when it meets a `.java` file.
 * @module
 */
export { java as grammar } from "@codemirror/legacy-modes/mode/clike";
export { compileJava } from "../../../engine/languages/java/mod.ts";
export { javaStarters } from "../../../engine/languages/java/starters.ts";

/** Put here by the build. */
declare const JAVA_RUNTIME: string;

/** For the worker to evaluate: a function from shared.ts's exports to `createJavaRuntime`. */
export const runtime: string = JAVA_RUNTIME;

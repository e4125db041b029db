/**
 * All that Java needs, as a file of its own that the lab loads when it meets a `.java` file.
 * @module
 */
export { java as grammar } from "@codemirror/legacy-modes/mode/clike";
export const compileJava = undefined;
export { javaStarters } from "../../../engine/java/starters.ts";

/** Put here by the build. */
declare const JAVA_RUNTIME: string;

/** An expression for `createJavaRuntime`, which the worker evaluates. */
export const runtime: string = JAVA_RUNTIME;

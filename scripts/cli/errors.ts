import { Failure, UsageError } from "../../engine/classroom/executor/mod.ts";
import { OptionError } from "../../engine/mod.ts";
import type { TextError } from "../../engine/text/mod.ts";

export { Failure, UsageError };

/** 2 for a wrong call, and 1 if the command could not do its job. Any other error is a fault of the command itself. */
export function exitStatusFor(error: unknown): 1 | 2 | undefined {
  if (error instanceof UsageError || error instanceof OptionError) return 2;
  return error instanceof Failure ? 1 : undefined;
}

const SYSTEM_REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  ENOTDIR: "a file is where a folder should be",
  EEXIST: "a file is where a folder should be",
  EISDIR: "a folder is where a file should be",
  ENOSPC: "the disk is full",
};

/** Why a call to the file system failed, in plain words. */
export function reasonOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return SYSTEM_REASONS[code] ?? message;
}

/** Does something with a path, and turns an error into "cannot <verb> <path>: <why>". */
export function attempt<Result>(verb: string, path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new Failure(`cannot ${verb} ${path}: ${reasonOf(error)}`);
  }
}

/** An error's message, and for a wrong option the flag with a right value. */
export function describeError(error: Error): string {
  const { option, example } = error as TextError;
  const message = error.message.replace(/rules=("\w+"(?: or "\w+")*)/g, "--rules $1");
  if (!example) return message;
  const value = /^[\w.:,]+$/.test(example) ? example : `"${example}"`;
  return `${message} (for example, --${option} ${value})`;
}

import { OptionError } from "../../engine/mod.ts";
import type { TextError } from "../../engine/text/mod.ts";

/** The command was called wrongly: exit status 2. */
export class UsageError extends Error {}

/** The command could not do its job, for a reason that the message gives: exit status 1. */
export class Failure extends Error {}

/** Whether an error is one to report in a line, and not a fault of the command itself. */
export function isExpected(error: unknown): error is Error {
  return [Failure, UsageError, OptionError].some((Kind) => error instanceof Kind);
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
  const { option, example } = error as TextError,
    message = error.message.replace(/rules=("\w+"(?: or "\w+")*)/g, "--rules $1");
  return example
    ? `${message} (for example, --${option} ${/^[\w.:,]+$/.test(example) ? example : `"${example}"`})`
    : message;
}

// Reads values that users' code made, without running any getter or `toString` that they carry.
import { show } from "../../core/mod.ts";

const LONGEST_MESSAGE = 500;

/** The descriptor of a property, its own or inherited. */
export function findDescriptor(object: unknown, name: string): PropertyDescriptor | undefined {
  for (let owner = object; Object(owner) === owner; owner = Object.getPrototypeOf(owner)) {
    const descriptor = Object.getOwnPropertyDescriptor(owner, name);
    if (descriptor) return descriptor;
  }
}

export function messageOf(thrown: unknown): string {
  const message = typeof thrown === "string" ? thrown : findDescriptor(thrown, "message")?.value;
  if (typeof message === "string") return message.slice(0, LONGEST_MESSAGE);
  return thrown instanceof Error ? "It threw an error with no message" : `It threw ${show(thrown)}`;
}

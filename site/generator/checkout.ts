import { join } from "node:path";

/** A path within the checkout, whose sources the manual and the lessons show. */
export function inCheckout(...parts: string[]): string {
  return join(import.meta.dirname!, "..", "..", ...parts);
}

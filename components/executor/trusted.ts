type Policy = Record<"createHTML" | "createScriptURL", (text: string) => string>;

const SAME: Policy = { createHTML: (text) => text, createScriptURL: (text) => text };
let policy: Policy | undefined;

/** Marks one of the lab's own fixed texts as safe, for a page that requires Trusted Types. Never pass a user's text. */
export function trusted(kind: keyof Policy, text: string): string {
  const { trustedTypes } = globalThis as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };
  policy ??= trustedTypes?.createPolicy("critter-lab", SAME) ?? SAME;
  return policy[kind](text);
}

/**
 * Yes or no, for a field that hot code tests. V8 cannot know that a field holds only booleans, so it tests one for
 * every kind of falsy value, in some fifteen instructions. It does know that a field holds only small integers.
 */
export const enum Flag {
  No,
  Yes,
}

export function flagOf(condition: boolean): Flag {
  return condition ? Flag.Yes : Flag.No;
}

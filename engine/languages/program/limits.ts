/** The most that one program may hold. `scriptCharacters` is for each file of JavaScript or TypeScript. */
export const LIMITS = { files: 200, characters: 1_000_000, scriptCharacters: 200_000, classes: 500 } as const;

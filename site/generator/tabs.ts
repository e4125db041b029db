/** The tab of each language, by the ending of its files. The theme's scripts use it too. */
export const TABS: Readonly<Record<string, string>> = { ts: "TypeScript", js: "JavaScript", java: "Java" };

import {
  type BundledLanguage,
  bundledLanguages,
  createCssVariablesTheme,
  createHighlighter,
  type ThemedToken,
} from "shiki";
import { escape } from "./escape.ts";

// Each colour of this theme is the name of a kind of token, which becomes a class for the style sheet to colour.
const theme = createCssVariablesTheme({ name: "kinds", variablePrefix: "--" });
const highlighter = await createHighlighter({ themes: [theme], langs: [] });
/** Highlighting is the slow part of a rebuild, and most code stays as it is. */
const done = new Map<string, string>();

function isKnown(language: string): language is BundledLanguage {
  return Object.hasOwn(bundledLanguages, language);
}

/** Must come before `highlight`, which cannot wait. Unknown languages are shown plain. */
export async function loadLanguages(languages: string[]): Promise<void> {
  const loaded = highlighter.getLoadedLanguages();
  await highlighter.loadLanguage(...languages.filter(isKnown).filter((language) => !loaded.includes(language)));
}

/** A block of code as HTML. */
export function highlight(code: string, language: string): string {
  const key = `${language}\n${code}`;
  if (!done.has(key)) {
    const options = { lang: isKnown(language) ? language : "text", theme, tokenizeMaxLineLength: 2000 } as const;
    const lines = highlighter.codeToTokensBase(code.trimEnd(), options).map((tokens) => tokens.map(toSpan).join(""));
    done.set(key, `<div class="code"><pre tabindex="0"><code>${lines.join("\n")}</code></pre></div>`);
  }
  return done.get(key)!;
}

function toSpan({ content, color = "" }: ThemedToken): string {
  const kind = /token-([a-z]+)/.exec(color)?.[1];
  return kind ? `<span class="${kind}">${escape(content)}</span>` : escape(content);
}

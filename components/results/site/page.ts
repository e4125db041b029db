import { DATA_FOLDER, LAB_FILE, LOADED_FILES, RESULTS_FILE, type Summary } from "../data.ts";

/** A file of the site, by its path from the site's folder. */
export interface SiteFile {
  path: string;
  text: string;
}

const HEAD = `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Tournament results</title>
<link rel="icon" href="data:,">`;

export function indexPage(summary: Summary): SiteFile {
  const text = `${HEAD}
<main></main>
<noscript>This page needs JavaScript. The standings are also in <a href="${DATA_FOLDER}/standings.csv">a CSV file</a>.</noscript>
<script type="application/json" id="summary">${toScript(summary)}</script>
<script src="${DATA_FOLDER}/${RESULTS_FILE}?${summary.edition}"></script>
</html>
`;
  return { path: "index.html", text };
}

/** Opens the presenter without passing the standings, which would give the winner away. */
export const PRESENTER_PAGE: SiteFile = {
  path: "present.html",
  text: `${HEAD}
<meta http-equiv="refresh" content="0; url=index.html#present">
<a href="index.html#present">Present the tournament</a>
</html>
`,
};

export function dataFile(name: string, data: unknown): SiteFile {
  const text = `(globalThis.${LOADED_FILES} ??= {})["${name}"] = ${toScript(data)};\n`;
  return { path: `${DATA_FOLDER}/${name}`, text };
}

/** The whole site as one page that needs no other file, as for a frame's `srcdoc`. */
export function resultsPage(files: SiteFile[]): string {
  const turnOf = ({ path }: SiteFile): number => [LAB_FILE, RESULTS_FILE].indexOf(path.slice(DATA_FOLDER.length + 1));
  const scripts = files.filter(({ path }) => path.endsWith(".js"))
    .sort((one, other) => turnOf(one) - turnOf(other))
    .map(({ text }) => `<script>${text.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`);
  const page = files.find(({ path }) => path === "index.html")!.text;
  return page.replace(/^<script src=.*$/m, () => scripts.join("\n"));
}

/** JSON that cannot end its script tag, and that reads the same whichever encoding a server claims for it. */
function toScript(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[<\u007f-\uffff]/g, escape);
}

// The students' page, as one HTML file.
import { LANGUAGES, type SourceFile } from "../../languages/mod.ts";
import type { Recording } from "../../session/mod.ts";
import { roundPoints, type WeighedCheck } from "../grading/mod.ts";
import { counted } from "../report/mod.ts";
import { groupBy } from "../submissions/mod.ts";
import { PAGE_STYLES } from "./page-styles.ts";

/** The built files that must lie beside the page. The lab fetches a language's own when it needs it. */
export const PAGE_SCRIPTS = [
  "critter-world.min.js",
  "critter-lab.min.js",
  ...LANGUAGES.filter(({ isLazy }) => isLazy).map(({ name }) => `critter-lab-${name}.min.js`),
];

export type LabFiles = Record<"starter" | "checks" | "support", SourceFile[]>;

export interface Page {
  title: string;
  /** In HTML. */
  handout: string;
  demo: Recording;
  /** The species that stand out in the demo. */
  highlighted: string[];
  attributes: Record<string, string>;
  files: LabFiles;
  checks: WeighedCheck[];
}

const SCRIPT_TYPES = { starter: "text/critter", checks: "text/critter-checks", support: "text/critter-support" };

export function renderPage({ title, handout, demo, highlighted, attributes, files, checks }: Page): string {
  const demoAttributes = { speed: "4", highlight: highlighted.join(" "), recording: JSON.stringify(demo) };
  const children = Object.entries(SCRIPT_TYPES).flatMap(([role, type]) => {
    return files[role as keyof LabFiles].map((file) => renderFile(type, file));
  });
  return `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escape(title)}</title>
<link rel="icon" href="data:,">
<style>${PAGE_STYLES}</style>
<script src="${PAGE_SCRIPTS[0]}" defer></script>
<script src="${PAGE_SCRIPTS[1]}" defer></script>
<header>
<h1>${escape(title)}</h1>
<a href="#lab">Go to the lab</a>
</header>
<main>
<article>
${handout}<h2>Marks</h2>
${renderMarks(checks)}
</article>
<aside>
<h2>How it should look</h2>
<critter-world${renderAttributes(demoAttributes)}></critter-world>
</aside>
<section id="lab">
<h2>Your code</h2>
<p>It is kept in this browser as you type. To hand it in, use <b>File</b>, <b>Download</b>, or <b>Copy link</b>.</p>
<noscript><p>The lab needs JavaScript.</p></noscript>
<critter-lab${renderAttributes(attributes)}>
${children.join("")}</critter-lab>
</section>
</main>
</html>
`;
}

function renderAttributes(attributes: Record<string, string>): string {
  return Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value)}"`).join("");
}

/** The lab undoes these two escapes. */
function renderFile(type: string, { name, text }: SourceFile): string {
  return `<script type="${type}" filename="${escape(name)}">\n${
    text.replace(/<(?=\/script|!--)/gi, "<\\")
  }\n</script>\n`;
}

/** Hidden checks are counted, and not named. */
function renderMarks(checks: WeighedCheck[]): string {
  const rows = Array.from(groupBy(checks, ({ species }) => species), ([species, own]) => {
    const hidden = own.filter(({ isHidden }) => isHidden).length;
    const inLab = `${own.length - hidden} in the lab`;
    const count = hidden ? `${inLab}, ${hidden} hidden` : inLab;
    return `<tr><th scope="row">${escape(species)}</th><td>${count}</td><td>${pointsOf(own)}</td></tr>\n`;
  });
  return `<table class="marks">
<thead><tr><th>Species</th><th>Checks</th><th>Points</th></tr></thead>
<tbody>
${rows.join("")}</tbody>
<tfoot><tr><th scope="row">In all</th><td>${counted(checks.length, "check")}</td><td>${
    pointsOf(checks)
  }</td></tr></tfoot>
</table>`;
}

function pointsOf(checks: WeighedCheck[]): number {
  return roundPoints(checks.reduce((sum, { max }) => sum + max, 0));
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

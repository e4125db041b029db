// How long a course site takes to build, and the dev server to render the manual again.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { manual, renderSite } from "../../../site/generator/mod.ts";
import { MANUAL_TARGETS, manualAssets } from "../../build/site-assets.ts";
import { root } from "../../paths.ts";
import { median, table } from "../report.ts";

export const needs = MANUAL_TARGETS;

/** A page of lecture notes with prose, a table, links, code and a demo. No two are the same, so no cache helps. */
function notes(n: number): string {
  const prose = `In lecture ${n} the critters meet, and the slower one wins the fight. `.repeat(8);
  return `# Lecture ${n}\n\n${prose}\n\n## Code\n\n[The first lecture](../week-0/0.md#demo) has more.\n\n` +
    `\`\`\`java\npublic class Critter${n} extends Critter {\n${
      `    int moves${n} = ${n} % 4; // so far\n`.repeat(15)
    }}\n\`\`\`\n\n` +
    `## Demo\n\n\`\`\`html demo\n<critter-world rules="zoo" seed="${n}"></critter-world>\n\`\`\`\n\n` +
    `| Species | Count |\n| --- | --- |\n| ant | ${n} |\n\n${prose}\n`;
}

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function buildCourse(pages: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "critter-bench-"));
  try {
    for (let n = 0; n < pages; n++) {
      const week = join(folder, "notes", `week-${Math.floor(n / 20)}`);
      mkdirSync(week, { recursive: true });
      writeFileSync(join(week, `${n}.md`), notes(n));
    }
    const args = ["task", "--quiet", "site", join(folder, "notes"), "--out", join(folder, "out")];
    return await milliseconds(async () => {
      const { success, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: root() }).output();
      if (!success) throw new Error(new TextDecoder().decode(stderr));
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function run(): Promise<void> {
  const row = table("The site", "What", "Milliseconds", "A page");
  for (const pages of [20, 2000]) {
    const time = await buildCourse(pages);
    row(`\`deno task site\`, ${pages.toLocaleString("en")} pages, with its search index`, time, time / pages);
  }
  const options = await manual(await manualAssets());
  const times: number[] = [];
  await renderSite(options);
  for (let n = 0; n < 5; n++) {
    const generated = { ...options.generated, "changed.md": notes(n).replace("../week-0/0.md", "") };
    times.push(await milliseconds(() => renderSite({ ...options, generated })));
  }
  row("`deno task dev`, the rebuild after a change to one page", median(times), "");
}

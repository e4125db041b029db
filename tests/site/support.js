import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { renderSite } from "../../site/generator/site.ts";

/** A temporary folder with these files, for `using`. */
export function scratch(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "critter-site-"));
  const folder = {
    path: (...parts) => join(root, ...parts),
    read: (path) => readFileSync(join(root, path), "utf8"),
    write(path, content) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    },
    [Symbol.dispose]: () => rmSync(root, { recursive: true }),
  };
  for (const [path, content] of Object.entries(files)) folder.write(path, content);
  return folder;
}

/** The files of the site that these source files make, without the theme. */
export async function render(sources) {
  using folder = scratch(sources);
  return await renderFolder(folder.path());
}

export async function renderFolder(source) {
  const assets = new Map([["critter-world/embed.html", ""]]);
  return (await renderSite({ source, name: "Course", assets })).files;
}

/** The problems that stop these files from being built, each as `file:line: message`. */
export async function problemsOf(sources) {
  const message = await render(sources).then(() => "\n", (error) => error.message);
  return message.split("\n").slice(0, -1).filter(Boolean).map((line) => line.replace(/^.*?critter-site-\w+\//, ""));
}

export function articleOf(html) {
  return /<article[^>]*>([^]*)<\/article>/.exec(html)[1];
}

export async function deno(args, options = {}) {
  const command = new Deno.Command(Deno.execPath(), { args, ...options, env: { NO_COLOR: "1", ...options.env } });
  const { code, stdout, stderr } = await command.output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

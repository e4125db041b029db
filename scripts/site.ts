// deno task site <folder> --out <dir>: builds a folder of Markdown into a course site.
import process from "node:process";
import { Command } from "commander";
import { stop } from "esbuild";
import { ensureBuilt, siteAssets } from "./build/site-assets.ts";
import { writeSite } from "./build/write-site.ts";

const command = new Command("deno task site")
  .description("Builds a folder of Markdown pages into a course site with live demos.")
  .argument("<folder>", "the folder with the pages")
  .requiredOption("--out <dir>", "the folder to write the site to")
  .option("--name <text>", "the name in the header; the home page's title if left out")
  .option("--language <code>", "the pages' language", "en")
  .showHelpAfterError()
  .exitOverride(({ exitCode }) => Deno.exit(exitCode && 2))
  .parse(Deno.args, { from: "user" });
const options = command.opts<{ out: string; name?: string; language: string }>();

// A task runs in the checkout, but its paths are meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
try {
  await ensureBuilt();
  const count = await writeSite({ ...options, source: command.args[0], assets: await siteAssets() }, options.out);
  console.log(`Wrote ${count === 1 ? "1 page" : `${count} pages`} to ${options.out}`);
} catch (error) {
  console.error((error as Error).message);
  Deno.exitCode = 1;
} finally {
  await stop();
}

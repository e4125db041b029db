// The dev server, in a copy of the checkout, since it builds and the test edits a page.
import assert from "node:assert/strict";
import { cpSync, symlinkSync } from "node:fs";
import { root } from "../../scripts/paths.ts";
import { scratch } from "../site/support.js";
import { launch } from "../support/browser.js";

async function addressFrom(output) {
  let text = "";
  for await (const chunk of output.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    const [address] = /http:\S+\//.exec(text) ?? [];
    if (address) return address;
  }
  assert.fail(`the server did not start: ${text}`);
}

/** Long enough for a restart, which builds everything again, on a busy machine. */
const RESTART_MS = 120_000;

/** The server may be restarting just then. */
async function visit(tab, address, deadline = performance.now() + RESTART_MS) {
  try {
    await tab.goto(address);
  } catch (error) {
    if (!error.message.includes("ERR_CONNECTION_REFUSED") || performance.now() > deadline) throw error;
    await new Promise((resolve) => setTimeout(resolve, 200));
    await visit(tab, address, deadline);
  }
}

Deno.test("deno task dev reloads a changed page, shows a broken link, and recovers", async () => {
  using copy = scratch();
  for (const name of ["components", "engine", "scripts", "site", "deno.json", "deno.lock", "package.json"]) {
    cpSync(root(name), copy.path(name), { recursive: true });
  }
  symlinkSync(root("node_modules"), copy.path("node_modules"), "junction");
  copy.write(
    "deno.json",
    copy.read("deno.json").replace('"auto"', '"manual"').replace('"frozen": true', '"frozen": false'),
  );
  const args = ["run", "-A", "scripts/dev.ts", "--port", "0"];
  const server = new Deno.Command(Deno.execPath(), { args, cwd: copy.path(), stdout: "piped", stderr: "null" }).spawn();
  const browser = await launch();
  try {
    const tab = await browser.newPage();
    const credits = copy.read("site/pages/credits.md");
    await visit(tab, `${await addressFrom(server.stdout)}credits.html`);
    const edit = async (addition, expected) => {
      copy.write("site/pages/credits.md", `${credits}\n${addition}\n`);
      const patience = { timeout: RESTART_MS, polling: 100 };
      await tab.waitForFunction((text) => document.body?.textContent.includes(text), patience, expected);
    };
    await edit("Freshly typed.", "Freshly typed.");
    await edit("[lost](nowhere.md)", 'broken link: "nowhere.md"');
    await edit("Mended.", "Mended.");
  } finally {
    await browser.close();
    server.kill();
    await server.status;
  }
});

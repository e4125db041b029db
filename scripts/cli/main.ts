// deno task cli: the command, straight from a checkout.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { isStale } from "../build/build.ts";
import { root } from "../paths.ts";
import { SANDBOX_SCRIPT } from "./assets.ts";
import { runCommand } from "./command.ts";
import { Failure } from "./errors.ts";
import { save } from "./output/text.ts";

/** Bundles a script from today's source. Its folder is named for its content, so no other command's is replaced. */
async function bundled(name: string): Promise<string> {
  const { bundleHelper } = await import("../build/targets/cli.ts");
  const code = await bundleHelper(name);
  const path = root(".cache", "cli", createHash("sha256").update(code).digest("hex").slice(0, 16), name);
  if (!existsSync(path)) save(path, code);
  return path;
}

/** The build's targets, by how their files' names begin. The other files are the command's own. */
const TARGETS = { "critter-lab": "lab", "critter-world": "elements", "licenses": "licenses" };

function targetOf(file: string): string {
  return Object.entries(TARGETS).find(([start]) => file.startsWith(start))?.[1] ?? "cli";
}

async function built(...names: string[]): Promise<string[]> {
  if (isStale(names)) {
    const targets = new Set(names.map(targetOf));
    const build = new Deno.Command(Deno.execPath(), { args: ["task", "build", ...targets], cwd: root() });
    const { success, stderr } = await build.output();
    if (!success) throw new Failure(`cannot build ${names.join(", ")}:\n${new TextDecoder().decode(stderr)}`);
  }
  return names.map((name) => root("dist", name));
}

// A task runs in the root of the checkout, wherever it was started.
if (Deno.cwd() === root()) Deno.chdir(Deno.env.get("INIT_CWD") ?? ".");
await runCommand({
  sandbox: () => bundled(SANDBOX_SCRIPT),
  built,
});

// deno task build [target …]
import { rmSync } from "node:fs";
import { stop } from "esbuild";
import { root } from "../paths.ts";
import { build } from "./build.ts";

if (!Deno.args.length) rmSync(root("dist"), { recursive: true, force: true });
try {
  await build(Deno.args);
} catch (error) {
  console.error((error as Error).message);
  Deno.exitCode = 1;
} finally {
  await stop();
}

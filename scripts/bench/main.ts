// deno task bench [suite …]: builds, then prints each suite's figures as Markdown tables.
import { cpus } from "node:os";
import { stop } from "esbuild";
import { build } from "../build/build.ts";
import { importFolder } from "../paths.ts";

/** A module in `suites/`. */
export interface Suite {
  /** The build targets that it times. */
  readonly needs: string[];
  run(): Promise<void>;
}

const suites = await importFolder<Suite>("scripts/bench/suites", Deno.args);
await build([...suites.values()].flatMap(({ needs }) => needs));
console.log(`\n${cpus().length} cores (${cpus()[0].model}, ${Deno.build.arch}), Deno ${Deno.version.deno}`);
for (const suite of suites.values()) await suite.run();
await stop();

// The entry of dist/cli.js, which finds the other built files beside itself.
import { fileURLToPath } from "node:url";
import { SANDBOX_SCRIPT } from "./assets.ts";
import { runCommand } from "./command.ts";

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

await runCommand({
  sandbox: () => Promise.resolve(beside(SANDBOX_SCRIPT)),
  built: (...names) => Promise.resolve(names.map(beside)),
});

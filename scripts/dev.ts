// deno task dev [--port 8000]: serves the site, and reloads it on a change.
import { createServer } from "node:net";
import { Command, InvalidArgumentError } from "commander";
import { root } from "./paths.ts";

const USUAL_PORT = 8000;

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65536) return Number(text);
  throw new InvalidArgumentError("It must be a number up to 65535.");
}

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer().on("error", () => resolve(false));
    server.listen(port, "127.0.0.1", () => server.close(() => resolve(true)));
  });
}

async function firstFreePort(): Promise<number> {
  let port = USUAL_PORT;
  while (!await isFree(port)) port++;
  return port;
}

const options = new Command("deno task dev")
  .option("--port <number>", `the port to serve on; the first free one from ${USUAL_PORT} if left out`, readPort)
  .parse(Deno.args, { from: "user" })
  .opts<{ port?: number }>();
const port = options.port ?? await firstFreePort();

// The server follows the pages and the theme by itself. A change to code needs a new process, which --watch starts.
const server = new Deno.Command(Deno.execPath(), {
  args: ["run", "-A", "--watch=engine,components", "--no-clear-screen", "scripts/dev-server.ts", `${port}`],
  cwd: root(),
}).spawn();
if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => server.kill("SIGKILL"));
Deno.exit((await server.status).code);

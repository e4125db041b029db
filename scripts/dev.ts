// deno task dev [--port 8000]: serves the site, and reloads it on a change.
import { type AddressInfo, createServer } from "node:net";
import { Command, InvalidArgumentError } from "commander";
import { root } from "./paths.ts";

const USUAL_PORT = 8000;

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65536) return Number(text);
  throw new InvalidArgumentError("It must be a number up to 65535.");
}

/** The first free port from this one on. For 0 the system picks, and only once, so that a restart keeps the address. */
function freePortFrom(first: number): Promise<number> {
  return new Promise((resolve) => {
    const server = createServer().on("error", () => resolve(freePortFrom(first + 1)));
    server.listen(first, "127.0.0.1", () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}

const options = new Command("deno task dev")
  .option("--port <number>", `the port to serve on; the first free one from ${USUAL_PORT} if left out`, readPort)
  .parse(Deno.args, { from: "user" })
  .opts<{ port?: number }>();
const port = options.port || await freePortFrom(options.port ?? USUAL_PORT);

// The server follows the pages and the theme by itself. A change to code needs a new process, which --watch starts.
const server = new Deno.Command(Deno.execPath(), {
  args: ["run", "-A", "--watch=engine,components", "--no-clear-screen", "scripts/dev-server.ts", `${port}`],
  cwd: root(),
}).spawn();
if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => server.kill("SIGKILL"));
Deno.exit((await server.status).code);

// The server behind `deno task dev`. It keeps the manual in memory, and renders it again when a file in site/ changes.
import { contentType } from "mime-types";
import { extname, sep } from "node:path";
import { build } from "../../scripts/build/build.ts";
import { root } from "../../scripts/paths.ts";
import { assets, TARGETS } from "./assets.ts";
import type { Files } from "./context.ts";
import { escape } from "./html.ts";
import { manual } from "./manual.ts";
import { searchIndex } from "./search.ts";
import { renderSite } from "./site.ts";

const SETTLE_MS = 30;

/** Reloads a page of this version once a rebuild or a restart has made another. */
function reloader(version: string): string {
  return `<script>(function listen() {
    const socket = new WebSocket("ws://" + location.host + "/.changes");
    socket.onmessage = ({ data }) => data !== "${version}" && location.reload();
    socket.onclose = () => setTimeout(listen, 500);
  })()</script>`;
}

await build(TARGETS);
const options = await manual(), listeners = new Set<WebSocket>();
let files: Files = new Map(), failure = "", version = "";
/** The search index is made only when someone searches. */
let search: () => Promise<Files>;

async function rebuild(themeChanged: boolean): Promise<void> {
  try {
    if (themeChanged) options.assets = await assets();
    const site = await renderSite(options);
    let index: Promise<Files>;
    search = () => index ??= searchIndex(site.pages, site.files);
    [files, failure] = [site.files, ""];
  } catch (error) {
    console.error(failure = (error as Error).message);
  }
  version = crypto.randomUUID();
  for (const socket of listeners) socket.send(version);
}

function listen(request: Request): Response {
  const { socket, response } = Deno.upgradeWebSocket(request);
  socket.onopen = () => listeners.add(socket) && socket.send(version);
  socket.onclose = () => listeners.delete(socket);
  return response;
}

async function respond(request: Request): Promise<Response> {
  const path = decodeURIComponent(new URL(request.url).pathname).replace(/\/$/, "/index.html").slice(1);
  if (path === ".changes") return listen(request);
  const type = extname(path);
  let body = files.get(path) ?? (path.includes("/search/") ? (await search()).get(path) : undefined);
  if (type === ".html" && failure) body = `<!doctype html><title>Build failed</title><pre>${escape(failure)}</pre>`;
  if (type === ".html" && typeof body === "string") body += reloader(version);
  const headers = { "content-type": contentType(type) || "application/octet-stream", "cache-control": "no-store" };
  return body === undefined ? new Response("Not found", { status: 404 }) : new Response(body as BodyInit, { headers });
}

await rebuild(false);
const watcher = Deno.watchFs(root("site"));
Deno.serve({
  hostname: "127.0.0.1",
  port: Number(Deno.args[0]),
  onListen: ({ port }) => console.log(`The site is at http://127.0.0.1:${port}/`),
}, respond);

let timer: ReturnType<typeof setTimeout> | undefined, themeChanged = false, queue = Promise.resolve();
for await (const { kind, paths } of watcher) {
  if (kind === "access") continue;
  themeChanged ||= paths.some((path) => path.includes(`site${sep}theme${sep}`));
  clearTimeout(timer);
  timer = setTimeout(() => {
    const theme = themeChanged;
    themeChanged = false;
    queue = queue.then(() => rebuild(theme));
  }, SETTLE_MS);
}

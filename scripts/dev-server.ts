// The server behind `deno task dev`. It keeps the manual in memory, and renders it again when a file in site/ changes.
import { extname, sep } from "node:path";
import { contentType } from "mime-types";
import { escape, type Files, manual, renderSite, searchIndex } from "../site/generator/mod.ts";
import { build } from "./build/build.ts";
import { MANUAL_TARGETS, manualAssets } from "./build/site-assets.ts";
import { root } from "./paths.ts";

const SETTLE_MS = 30;

/** What one rebuild made. */
interface Edition {
  readonly id: string;
  readonly files: Files;
  /** The search index is made only when someone searches. */
  searchFiles(): Promise<Files>;
  readonly failure?: string;
}

await build(MANUAL_TARGETS);
const options = await manual(await manualAssets());
const listeners = new Set<WebSocket>();

async function makeEdition(themeChanged: boolean): Promise<Edition> {
  const id = crypto.randomUUID();
  try {
    if (themeChanged) options.assets = await manualAssets();
    const { pages, files } = await renderSite(options);
    let index: Promise<Files> | undefined;
    const searchFiles = (): Promise<Files> => {
      index ??= searchIndex(pages, files);
      return index;
    };
    return { id, files, searchFiles };
  } catch (error) {
    const failure = (error as Error).message;
    console.error(failure);
    return { id, files: options.assets, searchFiles: () => Promise.resolve(new Map()), failure };
  }
}

let edition = await makeEdition(false);

/** Reloads a page of this edition once a rebuild or a restart has made another. */
function reloader(): string {
  return `<script>(function listen() {
    const socket = new WebSocket("ws://" + location.host + "/.changes");
    socket.onmessage = ({ data }) => data !== "${edition.id}" && location.reload();
    socket.onclose = () => setTimeout(listen, 500);
  })()</script>`;
}

function listen(request: Request): Response {
  const { socket, response } = Deno.upgradeWebSocket(request);
  socket.onopen = () => {
    listeners.add(socket);
    socket.send(edition.id);
  };
  socket.onclose = () => listeners.delete(socket);
  return response;
}

async function contentAt(path: string): Promise<Uint8Array | string | undefined> {
  const { files, failure } = edition;
  if (extname(path) !== ".html") {
    return files.get(path) ?? (path.includes("/search/") ? (await edition.searchFiles()).get(path) : undefined);
  }
  const page = failure ? `<!doctype html><title>Build failed</title><pre>${escape(failure)}</pre>` : files.get(path);
  return typeof page === "string" ? page + reloader() : page;
}

async function respond(request: Request): Promise<Response> {
  const path = decodeURIComponent(new URL(request.url).pathname).replace(/\/$/, "/index.html").slice(1);
  if (path === ".changes") return listen(request);
  const body = await contentAt(path);
  if (body === undefined) return new Response("Not found", { status: 404 });
  const type = contentType(extname(path)) || "application/octet-stream";
  return new Response(body as BodyInit, { headers: { "content-type": type, "cache-control": "no-store" } });
}

async function rebuild(themeChanged: boolean): Promise<void> {
  edition = await makeEdition(themeChanged);
  for (const socket of listeners) socket.send(edition.id);
}

/** Rebuilds once a burst of changes has settled, one rebuild at a time. */
async function follow(watcher: Deno.FsWatcher): Promise<void> {
  const changed: string[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve();
  for await (const { kind, paths } of watcher) {
    if (kind === "access") continue;
    changed.push(...paths);
    clearTimeout(timer);
    timer = setTimeout(() => {
      const themeChanged = changed.splice(0).some((path) => path.includes(`site${sep}theme${sep}`));
      queue = queue.then(() => rebuild(themeChanged));
    }, SETTLE_MS);
  }
}

const watcher = Deno.watchFs(root("site"));
Deno.serve({
  hostname: "127.0.0.1",
  port: Number(Deno.args[0]),
  onListen: ({ port }) => console.log(`The site is at http://127.0.0.1:${port}/`),
}, respond);
await follow(watcher);

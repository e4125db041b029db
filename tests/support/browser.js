// For Deno tests that drive a real browser over the built files.
import { extname, join, normalize } from "node:path";
import puppeteer from "puppeteer-core";
import { launchOptions } from "../../scripts/browsers.ts";

export { chosenBrowsers } from "../../scripts/browsers.ts";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function launch(name = "chrome") {
  return await puppeteer.launch(await launchOptions(name));
}

/** Serves a folder on a free local port. `pages` maps further paths to HTML, or to `{ body, headers }`. */
export function serve(folder, pages = {}) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const path = decodeURIComponent(new URL(request.url).pathname).replace(/\/$/, "/index.html");
    const page = pages[path];
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    const body = page?.body ?? page ?? await Deno.readFile(join(folder, normalize(path))).catch(() => null);
    const status = body !== null ? 200 : path === "/favicon.ico" ? 204 : 404;
    return new Response(body, { status, headers: { "content-type": type, ...page?.headers } });
  });
  return { url: `http://127.0.0.1:${server.addr.port}`, close: () => server.shutdown() };
}

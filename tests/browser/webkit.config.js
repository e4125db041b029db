// The browser tests in WebKit, on Debian: apt-get install webkit2gtk-driver xvfb xauth
import { spawn } from "node:child_process";
import process from "node:process";
import { setTimeout } from "node:timers/promises";
import config from "./config.js";

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** A launcher that drives WebKitGTK's MiniBrowser over WebDriver, on a virtual screen. */
function webKit() {
  const port = freePort();
  let driver;
  let path = "/session";
  let active;
  const send = async (method, command, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}${command}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.message}`);
    return value;
  };
  return {
    name: "WebKit",
    type: "webdriver",
    async initialize() {
      const args = ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`];
      driver = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
      for (let tries = 100; tries--; await setTimeout(200)) {
        if (await fetch(`http://127.0.0.1:${port}/status`).then(({ ok }) => ok, () => false)) break;
      }
      const { sessionId } = await send("POST", "", { capabilities: { alwaysMatch: { browserName: "MiniBrowser" } } });
      path += `/${sessionId}`;
    },
    async startSession(id, url) {
      active = id;
      await send("POST", "/url", { url });
    },
    async stopSession() {
      active = undefined;
      await send("POST", "/url", { url: "about:blank" });
      return {};
    },
    isActive: (id) => id === active,
    getBrowserUrl: () => send("GET", "/url"),
    async stop() {
      await send("DELETE", "").finally(() => process.kill(-driver.pid));
    },
  };
}

export default { ...config, browsers: [webKit()] };

import { trusted } from "./trusted.ts";

/**
 * The only script in the sandbox's frame: it starts the worker and hands it the port. Hosts allow it by its hash, so
 * changing a single character breaks every page that has a strict policy.
 */
export const BOOTSTRAP = "onmessage=({source,data,ports})=>{if(source!==parent)return;onmessage=null;" +
  'self.trustedTypes?.createPolicy("default",{createScriptURL:u=>u});' +
  'const w=new Worker(URL.createObjectURL(new Blob([data],{type:"text/javascript"})));' +
  'w.onerror=()=>parent.postMessage("failed","*");w.postMessage(0,ports);parent.postMessage("started","*")}';
/** A script that a policy has blocked says nothing, so the frame gets this many milliseconds to answer. */
const ANSWER_LIMIT = 5000;

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const PAGE = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${BOOTSTRAP}</script>`;

/** A running worker in a frame of its own. */
export interface Isolate {
  port: MessagePort;
  /** Ends the worker, even in the middle of a loop. */
  destroy(): void;
}

/**
 * Starts `code` as a worker with no network and no origin, so with none of the page's DOM, cookies or storage.
 * `onFailure` hears if the worker cannot start.
 */
export function isolate(code: string, onFailure: () => void): Isolate {
  const frame = document.createElement("iframe");
  const { port1, port2 } = new MessageChannel();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listen = ({ source, data }: MessageEvent): void => {
    if (source !== frame.contentWindow) return;
    clearTimeout(timer);
    if (data !== "started") onFailure();
  };
  frame.sandbox.add("allow-scripts");
  frame.title = "critter-lab sandbox";
  frame.style.setProperty("display", "none", "important");
  frame.srcdoc = trusted("createHTML", PAGE);
  frame.addEventListener("load", () => {
    frame.contentWindow!.postMessage(code, "*", [port2]);
    timer = setTimeout(onFailure, ANSWER_LIMIT);
  }, { once: true });
  addEventListener("message", listen);
  // Not in the lab, nor in the body: a frame starts again whenever it is moved.
  document.documentElement.append(frame);
  return {
    port: port1,
    destroy() {
      clearTimeout(timer);
      removeEventListener("message", listen);
      port1.close();
      frame.remove();
    },
  };
}

// The script of embed.html: one world or lab from the address, and its interface for the parent page.
import type { WorldErrorDetail } from "../viewer/events.ts";
import type { Viewer } from "../viewer/viewer.ts";

/** What the parent page may call. */
const METHODS = ["play", "pause", "step", "seek", "reset", "add", "toCSV"] as const;
const EVENTS = ["world-step", "world-reset", "world-end", "world-error"] as const;

const parameters = new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`);
const isLab = parameters.has("lab"), isCity = parameters.get("rules")?.trim().toLowerCase() === "city";
const tag = isLab ? "critter-lab" : isCity ? "zombie-city" : "critter-world";

function createElement(): Viewer {
  const element = document.createElement(tag) as Viewer;
  const { observedAttributes } = customElements.get(tag) as typeof Viewer;
  for (const [given, value] of parameters) {
    // Only the element's own attributes, so never a handler or a style; and share links stay on this page.
    const name = given.toLowerCase();
    if (observedAttributes.includes(name) && name !== "embed") element.setAttribute(name, value);
  }
  element.embed = location.href;
  return element;
}

function connect(element: Viewer): void {
  const post = (message: object): void => {
    const { steps, counts, playing } = element;
    if (parent !== self) parent.postMessage({ steps, counts, playing, ...message }, "*");
  };
  for (const type of EVENTS) {
    element.addEventListener(type, (event) => {
      const { seed, message } = (event as CustomEvent<WorldErrorDetail>).detail;
      post({ type, seed, message });
    });
  }
  addEventListener("message", async ({ source, data }) => {
    if (source !== parent || data?.type !== "world-call") return;
    const { id, method, args = [] } = data;
    try {
      if (method && !METHODS.includes(method)) throw new Error(`method must be one of ${METHODS.join(", ")}`);
      const result = method && await Reflect.apply(element[method as "play"], element, args);
      post({ type: "world-reply", id, result });
    } catch (error) {
      post({ type: "world-reply", id, error: (error as Error).message });
    }
  });
}

const scheme = parameters.get("theme");
if (scheme === "light" || scheme === "dark") document.documentElement.style.colorScheme = scheme;

const file = isLab ? "critter-lab.min.js" : "critter-world.min.js", script = document.createElement("script");
script.src = file;
script.onerror = () => document.body.append(`This page needs ${file} beside it.`);
script.onload = () => {
  const element = createElement();
  connect(element);
  document.querySelector("main")!.append(element);
};
document.head.append(script);
// A link that differs only after its # loads no new page by itself.
addEventListener("hashchange", () => isLab || location.reload());

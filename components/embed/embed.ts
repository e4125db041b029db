// The script of embed.html: one world or lab from the address, and its interface for the parent page.
import type { Viewer, WorldErrorDetail } from "../viewer/mod.ts";

/** What the parent page may call. */
const METHODS = ["play", "pause", "step", "seek", "reset", "add", "setOption", "toCSV"];
const EVENTS = ["world-step", "world-reset", "world-end", "world-error"];

const parameters = new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`);
const isLab = parameters.has("lab");
const isCity = parameters.get("rules")?.trim().toLowerCase() === "city";

function createElement(): Viewer {
  const worldTag = isCity ? "zombie-city" : "critter-world";
  const element = document.createElement(isLab ? "critter-lab" : worldTag) as Viewer;
  const { observedAttributes } = element.constructor as typeof Viewer;
  element.parameters = {};
  for (const [given, value] of parameters) {
    // Only the element's own attributes are set, so never a handler or a style.
    const name = given.toLowerCase();
    if (observedAttributes.includes(name)) element.setAttribute(name, value);
    else element.parameters[name] = value;
  }
  // Share links stay on this page, whatever its address says.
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
      const result = method && await Reflect.apply(Reflect.get(element, method), element, args);
      post({ type: "world-reply", id, result });
    } catch (error) {
      post({ type: "world-reply", id, error: (error as Error).message });
    }
  });
}

function load(file: string): void {
  const script = document.createElement("script");
  script.src = file;
  script.onerror = () => document.body.append(`This page needs ${file} beside it.`);
  script.onload = () => {
    const element = createElement();
    connect(element);
    document.querySelector("main")!.append(element);
  };
  document.head.append(script);
}

const scheme = parameters.get("theme")?.trim().toLowerCase();
if (scheme === "light" || scheme === "dark") document.documentElement.style.colorScheme = scheme;
load(isLab ? "critter-lab.min.js" : "critter-world.min.js");
// A link that differs only after its # loads no new page by itself.
if (!isLab) addEventListener("hashchange", () => location.reload());

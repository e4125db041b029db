// The builder page: a form that writes a tag. It learns the worlds from their descriptions.
import type { Description } from "../../../engine/mod.ts";
import type { CritterWorldElement } from "../../../components/index.ts";
import { kebab } from "../../../engine/text/mod.ts";
import { all, create } from "./dom.ts";
import { worlds } from "./global-engine.ts";
import { type Choice, toIframe, toTag } from "./snippets.ts";

const TYPING_PAUSE_MS = 200;
const FLAGS = ["paused", "loop"];

const assets = new URL(".", (document.currentScript as HTMLScriptElement).src);
const [form] = all<HTMLFormElement>(".builder form");
const [stage] = all(".builder .stage");
const [, speciesFields, optionFields] = all(".fields", form);
let pending: ReturnType<typeof setTimeout> | undefined;

function field(name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

function valueOf(name: string): string {
  return field(name).value.trim();
}

function chosenWorld(): Description {
  return worlds[valueOf("rules")].description;
}

function labelled(name: string, properties: Partial<HTMLInputElement>): HTMLElement {
  return create("label", {}, name, create("input", { name, ...properties }));
}

/** Sets the form to the chosen world's defaults. */
function showDefaults(): void {
  const { width, height, speed, species, populations, options = {} } = chosenWorld();
  for (const [name, value] of Object.entries({ width, height, speed })) field(name).value = `${value}`;
  speciesFields.replaceChildren(
    ...Object.keys(species).map((name) =>
      labelled(name, { type: "number", min: "0", value: `${populations[name] ?? 0}` })
    ),
  );
  optionFields.replaceChildren(
    ...Object.entries(options).map(([name, { default: usual }]) => {
      const placeholder = usual === undefined ? "auto" : `${Number(usual.toPrecision(3))}`;
      return labelled(kebab(name), { inputMode: "decimal", placeholder });
    }),
  );
  optionFields.parentElement!.hidden = !optionFields.children.length;
}

function readForm(): Choice {
  const { name: rules, speed } = chosenWorld();
  const counts = all<HTMLInputElement>("input", speciesFields).filter(({ value }) => Number(value));
  const texts = {
    size: `${valueOf("width")}x${valueOf("height")}`,
    seed: valueOf("seed"),
    speed: valueOf("speed") === `${speed}` ? "" : valueOf("speed"),
    view: valueOf("view"),
    ...Object.fromEntries(all<HTMLInputElement>("input", optionFields).map(({ name }) => [name, valueOf(name)])),
    sliders: field("sliders").checked ? "all" : "",
  };
  return {
    rules,
    attributes: [
      ...Object.entries(texts).filter(([, text]) => text),
      ["populations", counts.map(({ name, value }) => `${name}:${value}`).join(" ")],
      ...FLAGS.filter((name) => field(name).checked).map((name): [string] => [name]),
    ],
  };
}

function showCode(): void {
  const choice = readForm();
  const [tagCode, iframeCode] = all(".code code");
  setText(tagCode, `<script src="critter-world.min.js"></script>\n${toTag(choice)}`);
  setText(iframeCode, toIframe(choice, new URL("embed.html", assets)));
}

/** Text that is written anew loses the reader's selection. */
function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The preview is the very text that is offered for copying. */
function update(): void {
  clearTimeout(pending);
  pending = undefined;
  stage.innerHTML = toTag(readForm());
  const preview = stage.firstElementChild as CritterWorldElement;
  preview.addController({ hostUpdated: () => follow(preview) });
  showCode();
}

/** The preview has controls of its own for the seed, the speed and the view. What they change goes into the tag. */
function follow(preview: CritterWorldElement): void {
  if (pending !== undefined || !preview.isConnected || !preview.world) return;
  // Without a seed, every visit is meant to get a new run.
  const seed = valueOf("seed") && preview.world.seed;
  const shown = { seed, speed: preview.speed, view: preview.view };
  for (const [name, value] of Object.entries(shown)) {
    if (value === undefined || value === null || field(name) === document.activeElement) continue;
    field(name).value = value === Infinity ? "max" : `${value}`;
  }
  showCode();
}

field("rules").append(...Object.keys(worlds).map((name) => new Option(name)));
form.oninput = ({ target }) => {
  if (target === field("rules")) showDefaults();
  clearTimeout(pending);
  pending = setTimeout(update, TYPING_PAUSE_MS);
};
form.onsubmit = (event) => event.preventDefault();
field("shuffle").onclick = () => {
  field("seed").value = `${Math.floor(Math.random() * 1e4)}`;
  update();
};
// After Back, a browser may have filled the form again.
addEventListener("pageshow", update);
showDefaults();
update();

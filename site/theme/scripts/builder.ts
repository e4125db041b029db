// The builder page: a form that writes a tag. It learns the worlds from their descriptions.
import type * as Engine from "../../../engine/mod.ts";
import { kebab } from "../../../engine/text/values.ts";
import { all, create } from "./dom.ts";
import { type Choice, toIframe, toTag } from "./snippets.ts";

declare const CritterWorld: typeof Engine;

const [form] = all<HTMLFormElement>(".builder form"), [stage] = all(".builder .stage");
const [speciesFields, optionFields] = all(".fields", form).slice(1);
const field = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;
const describe = (): Engine.Description => CritterWorld.worlds[field("rules").value].description;
const assets = new URL(".", (document.currentScript as HTMLScriptElement).src);

function labelled(name: string, properties: Partial<HTMLInputElement>): HTMLElement {
  return create("label", {}, name, create("input", { name, autocomplete: "off", ...properties }));
}

/** Sets the form to the chosen world's defaults. */
function showWorld(): void {
  const { width, height, speed, species, populations, options = {} } = describe();
  for (const [name, value] of Object.entries({ width, height, speed })) field(name).value = `${value}`;
  speciesFields.replaceChildren(
    ...Object.keys(species).map((name) =>
      labelled(name, { type: "number", min: "0", value: `${populations[name] ?? 0}` })
    ),
  );
  optionFields.replaceChildren(
    ...Object.entries(options).map(([name, option]) =>
      labelled(kebab(name), {
        inputMode: "decimal",
        placeholder: `${option.default?.toPrecision(3).replace(/\.?0+$/, "") ?? "auto"}`,
      })
    ),
  );
  optionFields.parentElement!.hidden = !optionFields.children.length;
}

function readForm(): Choice {
  const { name: rules, speed } = describe(), value = (name: string): string => field(name).value.trim();
  const counts = all<HTMLInputElement>("input", speciesFields).filter(({ value }) => Number(value));
  const texts = {
    size: `${value("width")}x${value("height")}`,
    seed: value("seed"),
    speed: value("speed") === `${speed}` ? "" : value("speed"),
    ...Object.fromEntries(all<HTMLInputElement>("input", optionFields).map(({ name }) => [name, value(name)])),
  };
  return {
    rules,
    attributes: [
      ...Object.entries(texts).filter(([, text]) => text),
      ["populations", counts.map(({ name, value }) => `${name}:${value}`).join(" ")],
      ...["paused", "loop"].filter((name) => field(name).checked).map((name): [string] => [name]),
    ],
  };
}

function update(): void {
  const choice = readForm(), tag = toTag(choice), [tagCode, iframeCode] = all(".code code");
  // The preview is the very text that is offered for copying.
  stage.innerHTML = tag;
  tagCode.textContent = `<script src="critter-world.min.js"></script>\n${tag}`;
  iframeCode.textContent = toIframe(choice, new URL("embed.html", assets));
}

field("rules").append(...Object.keys(CritterWorld.worlds).map((name) => new Option(name)));
let timer: ReturnType<typeof setTimeout> | undefined;
form.oninput = ({ target }) => {
  if (target === field("rules")) showWorld();
  clearTimeout(timer);
  timer = setTimeout(update, 200);
};
form.onsubmit = (event) => event.preventDefault();
field("shuffle").onclick = () => {
  field("seed").value = `${Math.floor(Math.random() * 1e4)}`;
  update();
};
showWorld();
update();

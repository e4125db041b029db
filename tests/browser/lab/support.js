import { fixtureCleanup, fixtureSync, waitUntil } from "@open-wc/testing";
import { sendKeys } from "@web/test-runner-commands";
import "../../../dist/lab.js";
import { rabbit } from "../../support/lab.js";

export { rabbit };

export const until = (condition, what) =>
  waitUntil(condition, what ?? `${condition}`, { timeout: 25_000, interval: 10 });

const ADDRESS = location.href;

afterEach(() => {
  fixtureCleanup();
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, "", ADDRESS);
});

/** The markup of a paused lab. `files` maps names to code. */
export function markup(files = {}, attributes = 'rules="zoo" seed="7" populations="rabbit:6"', more = "") {
  const scripts = Object.entries(files).map(([name, text]) =>
    `<script type="text/critter" filename="${name}">${text}</script>`
  );
  return `<critter-lab paused ${attributes}>${scripts.join("")}${more}</critter-lab>`;
}

export async function mount(...args) {
  const lab = fixtureSync(markup(...args));
  await settle(lab);
  return lab;
}

export async function settle(lab) {
  await lab.ready;
  await pane(lab)?.updateComplete;
}

export const pane = (lab) => lab.shadowRoot.querySelector("[part=bench]");

/** The elements that match, in the editor's card and in the viewer. */
export const all = (lab, selector) =>
  [pane(lab), lab].flatMap((host) => [...host?.shadowRoot.querySelectorAll(selector) ?? []]);

export const textOf = (lab, selector) =>
  all(lab, selector).map(({ textContent }) => textContent.replace(/\s+/g, " ").trim()).join("\n");

export async function press(lab, label) {
  const find = () =>
    all(lab, "button").find((button) => (button.ariaLabel ?? button.textContent).trim().startsWith(label));
  await until(find, `a button "${label}"`);
  find().click();
  await pane(lab)?.updateComplete;
}

export async function withControl(key) {
  for (const step of [{ down: "Control" }, { press: key }, { up: "Control" }]) await sendKeys(step);
}

/** Types at the end of the file in view. */
export async function type(lab, text) {
  all(lab, ".cm-content")[0].focus();
  await withControl("End");
  await sendKeys({ type: text });
}

export async function drop(lab, files) {
  const dataTransfer = new DataTransfer();
  const event = new Event("drop", { bubbles: true, cancelable: true });
  for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
  const before = textOf(lab, ".notice") + codeOf(lab);
  all(lab, ".cm-content")[0].dispatchEvent(Object.assign(event, { dataTransfer }));
  await until(() => textOf(lab, ".notice") && textOf(lab, ".notice") + codeOf(lab) !== before);
}

/** What a share button gives: `Link`, `Tag` or `Iframe`. */
export async function share(lab, form = "Link") {
  const shown = () => all(lab, ".snippet input")[0]?.value;
  const before = shown();
  await press(lab, form);
  await until(() => shown() !== before);
  return shown();
}

export const codeOf = (lab) => lab.files.map(({ text }) => text).join("");

/** Chooses from the File menu. */
export async function choose(lab, item) {
  await press(lab, "File");
  await press(lab, item);
}

/** Chooses from the list that has this label. */
export function select(lab, label, text) {
  const [list] = all(lab, `select[aria-label="${label}"]`);
  list.value = [...list.options].find((option) => option.text.startsWith(text)).value;
  list.dispatchEvent(new Event("change"));
}

/** A later visit: the same markup, in a new element. */
export async function revisit(...args) {
  fixtureCleanup();
  return await mount(...args);
}

/** What the editor's own button copies. */
export async function copyLink(lab) {
  await press(lab, "Copy link");
  await until(() => all(lab, ".notice input").length);
  return all(lab, ".notice input")[0].value;
}

/** The lab or the situation that is shown in the world's place. */
export async function coverOf(lab) {
  const find = () => all(lab, "critter-lab-cover")[0]?.shadowRoot.querySelector("critter-lab, critter-lab-situation");
  await until(find);
  return find();
}

/** A zoo lemming that keeps all its rules if `way` is EAST. */
export function lemming(way, before = "") {
  const code = rabbit({ move: `${before} return Direction.${way};`, color: 'return "blue";' });
  return code.replace("Rabbit", "Lemming").replace('"r"', '"e"');
}

/** Depends on `Math.random` and on a static field. */
export const RESTLESS = rabbit({
  fields: "static calls = 0;",
  move: "return [Direction.NORTH, Direction.EAST, Direction.WEST][(Rabbit.calls++ + (Math.random() * 2 | 0)) % 3];",
});
export const CROWDED = 'rules="zoo" size="14" seed="7" populations="rabbit:40 cat:10"';

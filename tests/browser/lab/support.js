import { fixtureCleanup, fixtureSync, waitUntil } from "@open-wc/testing";
import { sendKeys } from "@web/test-runner-commands";
import "../../../dist/lab.js";

export { rabbit } from "../../support/lab.js";

export const until = (condition, what) =>
  waitUntil(condition, what ?? `${condition}`, { timeout: 25_000, interval: 10 });

afterEach(() => {
  fixtureCleanup();
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, "", location.href.split("#")[0]);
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
  await bench(lab)?.updateComplete;
}

export const bench = (lab) => lab.shadowRoot.querySelector("[part=bench]");

/** The elements that match, in the editor's card and in the viewer. */
export const all = (lab, selector) =>
  [bench(lab), lab].flatMap((host) => [...host?.shadowRoot.querySelectorAll(selector) ?? []]);

export const textOf = (lab, selector) =>
  all(lab, selector).map(({ textContent }) => textContent.replace(/\s+/g, " ").trim()).join("\n");

export async function press(lab, label) {
  const find = () =>
    all(lab, "button").find((button) => (button.ariaLabel ?? button.textContent).trim().startsWith(label));
  await until(find, `a button "${label}"`);
  find().click();
  await bench(lab)?.updateComplete;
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
  const dataTransfer = new DataTransfer(), event = new Event("drop", { bubbles: true, cancelable: true });
  for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
  all(lab, ".cm-content")[0].dispatchEvent(Object.assign(event, { dataTransfer }));
  await until(() => textOf(lab, ".notice"));
}

/** What a share button gives: `Link`, `Tag` or `Iframe`. */
export async function share(lab, form = "Link") {
  const shown = () => all(lab, ".snippet input")[0]?.value, before = shown();
  await press(lab, form);
  await until(() => shown() !== before);
  return shown();
}

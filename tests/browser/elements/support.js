import { fixture, nextFrame } from "@open-wc/testing";
import "../../../dist/index.js";

/** Both elements, with a species of each. */
export const ELEMENTS = [["critter-world", "ant"], ["zombie-city", "human"]];

export async function frames(count = 3) {
  while (count--) await nextFrame();
}

/** An element in the page, drawn. */
export async function show(markup) {
  const element = await fixture(markup);
  await frames();
  return element;
}

export async function until(holds) {
  while (!holds()) await nextFrame();
}

export const part = (element, name) => element.shadowRoot.querySelector(`[part=${name}]`);
export const textOf = (element, name) => part(element, name)?.textContent.replace(/\s+/g, " ").trim();
export const buttonOf = (element, label) => element.shadowRoot.querySelector(`button[aria-label="${label}"]`);

export async function press(element, label) {
  buttonOf(element, label).click();
  await frames();
}

/** Presses a share button, and returns the text that it offers. */
export async function share(element, form) {
  const offered = () => part(element, "menu").querySelector("input")?.value;
  const before = offered();
  buttonOf(element, form).click();
  await until(() => offered() !== before);
  return offered();
}

/** Sends a pointer event at the middle of a cell of a picture that is not zoomed. */
export function point(element, type, x, y) {
  const canvas = part(element, "canvas");
  const box = canvas.getBoundingClientRect();
  const { width, height } = element.world;
  const place = { clientX: box.x + (x + 0.5) / width * box.width, clientY: box.y + (y + 0.5) / height * box.height };
  canvas.dispatchEvent(new PointerEvent(type, { ...place, isPrimary: true, buttons: 1, bubbles: true }));
}

export async function clickCell(element, x, y) {
  for (const type of ["pointerdown", "click"]) point(element, type, x, y);
  await frames();
}

/** The colour in the middle of a cell of a picture that is not zoomed. */
export function pixelAt(element, x, y) {
  const canvas = part(element, "canvas");
  const size = canvas.width / element.world.width;
  return [...canvas.getContext("2d").getImageData((x + 0.5) * size | 0, (y + 0.5) * size | 0, 1, 1).data.slice(0, 3)];
}

/** The details of the events of a type, as they come. */
export function collect(target, type) {
  const details = [];
  target.addEventListener(type, ({ detail }) => details.push(detail));
  return details;
}

/** The checksum of a world after some steps. */
export function after(world, steps) {
  world.step(steps);
  return world.checksum();
}

/** How many animation frames and timers were asked for while `work` ran. */
export async function countWakeUps(work) {
  const { requestAnimationFrame, setTimeout } = globalThis;
  let count = 0;
  globalThis.requestAnimationFrame = (callback) => (count++, requestAnimationFrame(callback));
  globalThis.setTimeout = (...args) => (count++, setTimeout(...args));
  await work((ms) => new Promise((resolve) => setTimeout(resolve, ms)));
  Object.assign(globalThis, { requestAnimationFrame, setTimeout });
  return count;
}

/** The inspector's rows, by name. */
export function facts(element) {
  const rows = [...part(element, "inspector").querySelectorAll("dl div")];
  return Object.fromEntries(rows.map(({ children: [name, value] }) => [name.textContent, value.textContent]));
}

export async function choose(element, label, value) {
  const select = element.shadowRoot.querySelector(`.${label} select`);
  Object.assign(select, { value }).dispatchEvent(new Event("change"));
  await frames();
}

import { chosenBrowsers, launch } from "../support/browser.js";

export const page = (body, script = "/critter-lab.min.js") =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Lab</title><script src="${script}"></script>${body}`;

export const inline = (code, name = "Rabbit.ts") =>
  `<critter-lab rules="zoo" seed="1" populations="rabbit:5" paused><script type="text/critter" filename="${name}">${code}</script></critter-lab>`;

/** A test in each chosen browser. `body` gets a function that opens a tab, and the browser's name. */
export function inBrowsers(name, body) {
  for (const kind of chosenBrowsers()) {
    Deno.test({ name: `${name} (${kind})`, sanitizeOps: false, sanitizeResources: false }, async (test) => {
      const browser = await launch(kind);
      const open = async (url) => {
        const tab = await browser.newPage();
        await tab.setViewport({ width: 1100, height: 800 });
        await tab.goto(url);
        return tab;
      };
      try {
        await body(test, open, kind);
      } finally {
        await browser.close();
      }
    });
  }
}

/** Takes steps in the first lab of a tab or frame, and tells how things stand. */
export async function stateOf(tab, steps = 0) {
  await tab.waitForFunction(() => !!document.querySelector("critter-lab:defined"), { polling: 20 });
  return await tab.$eval("critter-lab", async (lab, steps) => {
    await lab.ready;
    if (steps) await lab.step(steps);
    await lab.ready;
    const pane = lab.shadowRoot.querySelector("[part=bench]");
    await pane?.updateComplete;
    const said = [lab, pane].flatMap((
      host,
    ) => [...host?.shadowRoot.querySelectorAll("[part=error], .problem, .notice") ?? []]);
    return {
      steps: lab.steps,
      counts: lab.counts,
      code: lab.files[0]?.text,
      said: said.map(({ textContent }) => textContent.replace(/\s+/g, " ")).join(""),
      hint: lab.shadowRoot.querySelector(".blank")?.dataset.hint,
    };
  }, steps);
}

export async function type(tab, text) {
  await tab.bringToFront();
  await stateOf(tab);
  await tab.focus(">>> .cm-content");
  await tab.keyboard.type(text);
}

/** Presses one of the viewer's share buttons, and gives its text. */
export async function share(tab, form) {
  await tab.$eval(`>>> [part=menu] [aria-label=${form}]`, (button) => button.click());
  return await (await tab.waitForSelector(">>> .snippet input")).evaluate(({ value }) => value);
}

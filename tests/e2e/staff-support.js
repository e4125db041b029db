// A class as Canvas hands it over, and a teacher at the staff page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { fileOf, openZip } from "../../engine/classroom/submissions/mod.ts";
import { root } from "../../scripts/paths.ts";
import { launch } from "../support/browser.js";

const FAMILY_NAMES =
  `abara banerjee castillo dubois eriksen fofana garcia haddad ivanova jensen kowalski lindqvist mbeki
  nakamura okafor petrov quinn rossi santos tanaka usman varga williams xu yilmaz zhang adler brandt chaudhry diallo`;
export const NAMES = FAMILY_NAMES.split(/\s+/).map((name, index) => name + ["ana", "ben", "chi", "dev"][index % 4]);
const HOMEWORK = ["Ant", "Bird", "Hippo", "Vulture"];
const ATTACKS = ["ROAR", "POUNCE", "SCRATCH"];
const WAYS = ["NORTH", "EAST", "SOUTH", "WEST"];
const COLORS = ["ORANGE", "MAGENTA", "CYAN", "RED", "GREEN", "BLUE"];

function homework(name, isJava) {
  if (isJava) return readFileSync(root("site/java/forage", `${name}.java`), "utf8");
  const source = readFileSync(root("engine/worlds/forage/species", `${name.toLowerCase()}.ts`), "utf8");
  return source.replace(/^import .*\n|^export /gm, "");
}

/** Each student's own species differs a little. `move` is a statement that its getMove starts with. */
function husky(number, isJava, { name = "Husky", move = "" } = {}) {
  const walk = `${move}\n    this.moves++;\n    return this.moves % ${number % 7 + 2} == 0 ? ` +
    `Direction.${WAYS[number % 4]} : Direction.${WAYS[(number + 1) % 4]};`;
  const attack = `Attack.${ATTACKS[number % 3]}`;
  const color = COLORS[number % 6];
  return isJava
    ? `import java.awt.*;\npublic class ${name} extends Critter {\n  private int moves = ${number};\n` +
      `  public Direction getMove() {${walk}\n  }\n  public Attack fight(String other) { return ${attack}; }\n` +
      `  public boolean eat() { return ${number % 5 > 1}; }\n  public Color getColor() { return Color.${color}; }\n}\n`
    : `class ${name} extends ForageCritter {\n  moves: number = ${number};\n  getMove() {${walk}\n  }\n` +
      `  fight() { return ${attack}; }\n  eat() { return ${number % 5 > 1}; }\n` +
      `  getColor() { return "${color.toLowerCase()}"; }\n}\n`;
}

/** What is special about some of the students, by their place in `NAMES`. */
export const [WRONG_BIRD, NO_COMPILE, ESSAY, LOOPER, THROWER, TWO_SPECIES, BROKEN_ANT] = [2, 5, 8, 11, 12, 14, 16];

function workOf(number) {
  const isJava = number % 2 === 0;
  const ending = isJava ? "java" : "ts";
  const files = Object.fromEntries(HOMEWORK.map((name) => [`${name}.${ending}`, homework(name, isJava)]));
  files[`Husky.${ending}`] = husky(number, isJava);
  if (number === NO_COMPILE) return { "Husky.ts": "class Husky extends ForageCritter {\n  getMove( {\n}\n" };
  if (number === ESSAY) return { "reflection.pdf": "%PDF" };
  if (number % 10 === WRONG_BIRD) files["Bird.java"] = files["Bird.java"].replace("Color.BLUE", "Color.RED");
  if (number % 6 === 1) files["Hippo.ts"] = files["Hippo.ts"].replace("POUNCE", "ROAR");
  if (number === LOOPER) files["Husky.ts"] = husky(number, false, { move: "while (this.moves > 20) {}" });
  if (number === THROWER) files["Husky.java"] = husky(number, true, { move: "int none = 1 / (moves - 30);" });
  if (number === BROKEN_ANT) files["Ant.java"] = files["Ant.java"].replace("return", "retrun");
  if (number === TWO_SPECIES) {
    delete files["Husky.java"];
    for (const name of ["Fox", "Owl"]) files[`${name}.java`] = husky(number + name.charCodeAt(0), true, { name });
  }
  return files;
}

/** Thirty students' forage critters, half in Java and half in TypeScript, under the names that Canvas gives. */
export function canvasDownload() {
  return new Map(NAMES.flatMap((name, number) => {
    const prefix = `${name}_${number === 3 ? "LATE_" : ""}${7000 + number}`;
    return Object.entries(workOf(number)).map(([file, text], index) => [`${prefix}_${number}9${index}_${file}`, text]);
  }));
}

export function canvasGradebook() {
  const rows = NAMES.map((name, number) => `${name},${7000 + number},s${number},CS 1,,`);
  return ["Student,ID,SIS Login ID,Section,Quiz (41),Critters (42)", "    Points Possible,,,,10,100", ...rows].join(
    "\n",
  );
}

/** The files in a zip archive, as text by path. */
export async function unzip(bytes) {
  const files = {};
  async function add(folder, prefix) {
    for (const entry of await folder.list()) {
      if (entry.list) await add(entry, `${prefix}${entry.name}/`);
      else files[prefix + entry.name] = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await entry.read());
    }
  }
  await add(await openZip(fileOf("saved.zip", new Blob([bytes]))), "");
  return files;
}

/** Opens staff.html from disk, and lends `use` a teacher. The page must log no error, and ask no server for anything. */
export async function atStaffPage(browserName, use) {
  const browser = await launch(browserName);
  try {
    const page = await browser.newPage();
    const complaints = [];
    page.setDefaultTimeout(150_000);
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => /^(http|ws)/.test(request.url()) && complaints.push(request.url()));
    await page.setViewport({ width: 1366, height: 768 });
    await page.goto(pathToFileURL(root("dist/staff.html")).href);
    const teacher = teacherAt(page);
    await teacher.idle();
    await use(teacher, page);
    assert.deepEqual(complaints, []);
  } finally {
    await browser.close();
  }
}

function teacherAt(page) {
  const find = (selector) => page.waitForSelector(`critter-staff >>> ${selector}`);
  const all = (selector, read) => page.$$eval(`critter-staff >>> ${selector}`, read);
  const teacher = {
    find,
    texts: (selector) => all(selector, (found) => found.map((each) => each.textContent.replace(/\s+/g, " ").trim())),
    /** Waits until the page has no task. */
    async idle() {
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
      await page.waitForFunction(() => {
        const shown = document.querySelector("critter-staff").shadowRoot;
        return shown?.querySelector("main") && !shown.querySelector("#stop");
      }, { polling: 50 });
    },
    async press(selector) {
      await (await find(selector)).evaluate((button) => button.click());
      await teacher.idle();
    },
    async choose(selector, ...paths) {
      await (await find(selector)).uploadFile(...paths);
      await teacher.idle();
    },
    async fill(selector, value) {
      await (await find(selector)).evaluate((field, value) => {
        field.value = value;
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
      }, value);
      await teacher.idle();
    },
    /** The bytes of the file that a button saves. */
    async save(selector) {
      await page.evaluate(() => {
        URL.createObjectURL = (blob) => {
          globalThis.saved = blob;
          return "#";
        };
        HTMLAnchorElement.prototype.click = () => {};
        globalThis.saved = undefined;
      });
      await teacher.press(selector);
      const text = await page.evaluate(async () => new Uint8Array(await globalThis.saved.arrayBuffer()).toBase64());
      return Uint8Array.fromBase64(text);
    },
  };
  return teacher;
}

import assert from "node:assert/strict";
import * as engine from "../../engine/mod.ts";
import { kebab, VIEWER_OPTIONS, WORLD_OPTIONS } from "../../engine/text/mod.ts";
import { referencePages } from "../../site/generator/reference/mod.ts";

const pages = await referencePages();

Deno.test("the engine's page gives each export with its comment and its whole declaration", () => {
  const page = pages["engine.md"];
  for (const name of Object.keys(engine)) {
    assert.match(page, RegExp(`### ${name}\n\n.+\n\n\`\`\`ts fragment\n(abstract )?(class|const|function) ${name}\\b`));
  }
  assert.ok(page.includes("| `` step(count = 1): void `` | Advances"));
});

Deno.test("the engine's page has all that a world's author may call", () => {
  const sectionOf = (name) => pages["engine.md"].split(`### ${name}\n`)[1].split("\n##")[0];
  const promised = {
    Actor: "act cell grid freeCell neighbor neighbors moveTo spawn kill die become",
    Grid:
      "width steps options random each inRandomOrder eachCell next around countAround at move convert award get set",
    WorldDefinition: "name species options rules",
    Hooks: "setup step ended",
    World: "step counts setOption census",
  };
  for (const [name, members] of Object.entries(promised)) {
    for (const member of members.split(" ")) {
      assert.match(sectionOf(name), RegExp(`^\\| \`\` (\\w+ )*${member}\\b.* \`\` \\| \\S`, "m"), `${name}.${member}`);
    }
  }
});

Deno.test("the options page explains each world's options and species", () => {
  for (const { description: { options = {}, species } } of Object.values(engine.worlds)) {
    for (const name of [...Object.keys(options), ...Object.keys(species)]) {
      assert.match(pages["options.md"], RegExp(`^\\| \`\` ${name} \`\` \\|.* \\| [A-Z][^|]+\\. \\|$`, "m"));
    }
  }
  assert.ok(pages["options.md"].includes("| `` regrowth `` | `` regrowth `` | 1/512 | 0 to 1 |"));
});

Deno.test("the elements' page explains every attribute that is parsed, and methods, events and styles", () => {
  const ownOptions = Object.values(engine.worlds).flatMap(({ description }) => Object.keys(description.options));
  const attributes = [...WORLD_OPTIONS, ...VIEWER_OPTIONS].filter((name) => !ownOptions.includes(name)).map(kebab);
  const methods = ["play()", "step(count = 1)", "reset(seed?)", "toCSV()"];
  for (const name of [...attributes, ...methods, "world-end", "canvas", "--critter-accent"]) {
    assert.match(pages["elements.md"].split(`| \`\` ${name} \`\` | `)[1] ?? name, /^[A-Z`]/);
  }
  assert.doesNotMatch(pages["elements.md"], /\|\s+\|$/m, "a row has no meaning");
});

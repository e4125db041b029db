import assert from "node:assert/strict";
import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { root } from "../../scripts/paths.ts";
import { fencesOf } from "../../site/generator/markdown.ts";
import { deno, scratch } from "./support.js";

Deno.test("the steps of 'How to add a world' add one", async () => {
  using copy = scratch({
    "engine/rules/meadow/species/sheep.ts": "",
    "try.ts": `
      import { Meadow, replay } from "./engine/mod.ts";
      import { createWorld, parseWorld } from "./engine/text/mod.ts";
      const world = createWorld(parseWorld({ rules: "meadow", map: "*** *.*", place: "sheep:1,1", seed: "1" }));
      world.step(200);
      console.log(JSON.stringify([world instanceof Meadow, replay(world.record()).scores]));`,
  });
  cpSync(root("engine"), copy.path("engine"), { recursive: true });
  for (const { settings: { file }, code } of fencesOf(readFileSync(root("site/pages/architecture.md"), "utf8"))) {
    if (file) appendFileSync(copy.path(file), code);
  }
  const list = copy.read("engine/rules/worlds.ts").replace(/\bzoo: Zoo,/, "$& meadow: Meadow,");
  copy.write("engine/rules/worlds.ts", `import { Meadow } from "./meadow/mod.ts";\n${list}`);
  const { stdout, stderr } = await deno(["run", "--no-config", "--check", "--quiet", "try.ts"], { cwd: copy.path() });
  // One point for being alive, and five for the food.
  assert.equal(stdout.trim(), '[true,{"sheep":6}]', stderr);
});

Deno.test("each class and member in the diagram is in the engine", () => {
  const sources = ["engine/core", "engine/rules"].flatMap((folder) =>
    readdirSync(root(folder), { recursive: true }).filter((name) => name.endsWith(".ts"))
      .map((name) => readFileSync(root(folder, name), "utf8"))
  );
  const boxes = [
    ...readFileSync(root("site/pages/images/classes.svg"), "utf8").matchAll(/data-class="(\w+)"([^]*?)<\/g>/g),
  ];
  assert.ok(boxes.length > 20);
  for (const [, name, box] of boxes) {
    const source = sources.find((text) => RegExp(`^export (abstract )?(class|interface) ${name}\\b`, "m").test(text));
    assert.ok(source, name);
    for (const [, member] of box.matchAll(/y="\d+">(\w+)/g)) assert.match(source, RegExp(`\\b${member}\\??[(:]`), name);
  }
});

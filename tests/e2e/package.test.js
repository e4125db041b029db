// The package as users get it: installed in a project outside the checkout.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { publint } from "publint";
import { Zoo } from "../../engine/mod.ts";
import { root } from "../../scripts/paths.ts";
import { fighter, write } from "../cli/support.js";
import { launch, serve } from "../support/browser.js";

async function run(cwd, command, ...args) {
  const { success, stdout, stderr } = await new Deno.Command(command, { args, cwd }).output();
  const [output, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  assert.ok(success, `${command} ${args.join(" ")}\n${output}\n${errors}`);
  return output.trim();
}

/** A test in a scratch folder, with a new project in it. */
function inProject(name, test) {
  Deno.test(name, { sanitizeResources: false, sanitizeOps: false }, async () => {
    const scratch = await Deno.makeTempDir();
    const project = join(scratch, "project");
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    try {
      await test(project, scratch);
    } finally {
      await Deno.remove(scratch, { recursive: true });
    }
  });
}

const bundle = async (project, contents) =>
  (await esbuild.build({
    stdin: { contents, resolveDir: project },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  }))
    .outputFiles[0].text;

async function assertWorks(project) {
  const zoo = new Zoo({ seed: 7 });
  zoo.step(20);
  const expected = zoo.checksum();
  writeFileSync(
    join(project, "main.js"),
    `import { Zoo } from "critter-world/engine";
    import * as everything from "critter-world";
    import "critter-world/lab";
    const zoo = new Zoo({ seed: 7 });
    zoo.step(20);
    console.log(zoo.checksum(), everything.Zoo === Zoo ? "shared" : "copied");`,
  );
  assert.equal(await run(project, "node", "main.js"), `${expected} shared`);
  assert.equal(await run(project, Deno.execPath(), "run", "--no-lock", "main.js"), `${expected} shared`);
  const flags = "run --rules zoo --seed 7 --steps 20 --format json".split(" ");
  assert.equal(JSON.parse(await run(project, "npx", "--no", "critter-world", ...flags))[0].checksum, expected);

  for (const attack of ["ROAR", "POUNCE"]) write(project, { [`class/${attack}.js`]: fighter({ attack }) });
  await run(project, "npx", "--no", "critter-world", ..."tournament class --steps 20 --with-code --out out".split(" "));
  assert.ok(existsSync(join(project, "out/site-files/lab.js")));

  const server = serve(project, {
    "/index.html":
      '<critter-world rules="zoo" seed="7" paused></critter-world><script type="module" src="app.js"></script>',
    "/app.js": await bundle(project, 'import "critter-world"; import "critter-world/lab";'),
  });
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}/`);
    const seen = await page.$eval("critter-world", async (element) => {
      await element.seek(20);
      return [element.world.checksum(), typeof customElements.get("critter-lab")];
    });
    assert.deepEqual(seen, [expected, "function"]);
  } finally {
    await browser.close();
    await server.close();
  }
}

async function assertTyped(project) {
  writeFileSync(
    join(project, "typed.ts"),
    `import { Direction, FoodType, Speed, Zoo, ZooCritter } from "critter-world/engine";
    import "critter-world";
    import "critter-world/lab";
    class Rabbit extends ZooCritter {
      getMove() { return this.info.getNeighbor(Direction.EAST) === " " ? Direction.EAST : this.random.direction(); }
      getFoodType() { return FoodType.GRASS; }
      getSpeed() { return Speed.FAST; }
    }
    class Tiger extends Zoo.species.cat {}
    const rabbits: number = new Zoo({ species: { rabbit: Rabbit, tiger: Tiger }, grass: 0.5 }).counts.rabbit;
    document.querySelector("critter-world")!.addEventListener("world-step", (event) => event.detail.steps.toFixed());
    document.createElement("zombie-city").seek(rabbits);
    document.createElement("critter-lab").play();
    // @ts-expect-error: not an option of the zoo
    new Zoo({ sight: 3 });
    // @ts-expect-error: not a direction
    const wrong: Direction = Speed.FAST;`,
  );
  const flags = "--noEmit --strict --target es2022 --module nodenext typed.ts".split(" ");
  await run(project, Deno.execPath(), "run", "-A", "--no-lock", root("node_modules/typescript/bin/tsc"), ...flags);
}

async function assertShakes(project) {
  const marks = {
    Arena: "darkviolet",
    Zoo: "regrowth",
    City: "steelblue",
    Forage: "walkSouth",
    Kingdom: "frontThreat",
  };
  for (const [world, mark] of Object.entries(marks)) {
    const code = await bundle(project, `export { ${world} } from "critter-world/engine";`);
    assert.deepEqual(Object.values(marks).filter((each) => code.includes(each)), [mark]);
  }
}

inProject(
  "package: the tarball is clean, runs everywhere, is typed, and bundles one world alone",
  async (project, scratch) => {
    // Packing a copy with no `prepare` leaves dist/ alone while other tests read it.
    const source = join(scratch, "source");
    const manifest = JSON.parse(readFileSync(root("package.json"), "utf8"));
    cpSync(root("dist"), join(source, "dist"), { recursive: true });
    writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
    const tarball = join(source, await run(source, "npm", "pack", "--silent"));
    const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
    assert.deepEqual(messages, []);
    await run(project, "npm", "install", tarball);
    const has = (file) => existsSync(join(project, "node_modules/critter-world/dist", file));
    assert.deepEqual(["engine.js.map", "embed.html", "staff.html", "custom-elements.json", "site"].map(has), [
      true,
      true,
      true,
      true,
      false,
    ]);
    await assertWorks(project);
    await assertTyped(project);
    await assertShakes(project);
  },
);

inProject("package: it builds itself when installed from a git URL", async (project, scratch) => {
  const source = join(scratch, "source");
  const files = await run(root(), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0")) if (file && existsSync(root(file))) cpSync(root(file), join(source, file));
  await run(source, "git", "init", "-q");
  await run(source, "git", "add", "-A");
  await run(source, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Test");
  await run(project, "npm", "install", `git+${pathToFileURL(source)}`);
  await assertWorks(project);
  assert.ok(existsSync(join(project, "node_modules/critter-world/dist/staff.html")));
});

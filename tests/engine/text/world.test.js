import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Direction, OptionError, worlds } from "../../../engine/mod.ts";
import {
  createWorld,
  findNearMiss,
  kebab,
  parseFlag,
  parseProfile,
  parseViewer,
  parseWorld,
  VIEWER_OPTIONS,
  WORLD_OPTIONS,
} from "../../../engine/text/mod.ts";

function reads(name, expected, texts, rules = "arena") {
  Deno.test(`${name} is read as people type it`, () => {
    for (const text of texts) {
      assert.deepEqual(JSON.parse(JSON.stringify(parseWorld({ rules, [name]: text }).options)), expected, `${text}`);
    }
  });
}

reads("size", { width: 70, height: 50 }, [
  "70x50",
  "70 × 50",
  "70,50",
  " 70 X 50\r\n",
  "70 by 50",
  "“70x50”",
  [70, 50],
  { height: 50, width: 70 },
]);
reads("size", { width: 50, height: 50 }, ["50", 50, "\ufeff50\u00a0"]);
reads("seed", { seed: 42 }, ["42", 42, " 42 ", "“42”"]);
reads("seed", { seed: "007" }, ["007"]);
reads("seed", { seed: 0 }, ["0", 0]);
reads("seed", {}, ["", null, undefined]);
reads("grass", { grass: 0.07 }, ["0.07", "7%", "7 %", ".07", "0,07", "7/100", "7e-2", 0.07], "zoo");
reads("populations", { populations: { ant: 25, wolf: 1000 } }, [
  "ant:25 wolf:1000",
  "wolf=1,000, ant=25",
  "Ants: 25;\r\n\r\nWOLVES: 1000;",
  "25 ants, 1,000 wolves",
  "ant 25\twolf 1000",
  '{"ant": 25, "wolf": 1000}',
  "{“ant”: 25, “wolf”: 1000}",
  "{ant: 25, wolf: 1000}",
  { Ant: "25", wolf: 1000 },
]);
reads("populations", { populations: { firefly: 2 } }, ["fireflies:2"], "zoo");
reads("populations", { populations: {} }, ["", "{}"]);
const place = [{ species: "human", x: 3, y: 4, facing: Direction.EAST }, { species: "zombie", x: 5, y: 400 }];
reads("place", { place }, [
  "human:3,4,east zombie:5,400",
  "Humans (3, 4) EAST;\nzombie=5,400",
  place,
  JSON.stringify(place),
], "city");

Deno.test("a map is the same with any line ends and indentation", () => {
  for (const map of ['".\n."', '\ufeff\r\n  ".\r\n\r\n  ."\r\n', '". ."', ['".', '."'], JSON.stringify(['".', '."'])]) {
    assert.deepEqual(createWorld(parseWorld({ rules: "zoo", map })).record().options.map, ['".', '."']);
  }
});

Deno.test("a map may have its cells apart, as a spreadsheet writes them", () => {
  const rowsOf = (map) => createWorld(parseWorld({ rules: "city", map, populations: "" })).record().options.map;
  for (const gap of [" ", ",", ", ", ";", "\t", "\u00a0"]) {
    assert.deepEqual(rowsOf("#_._.\r\n._._#\r\n".replaceAll("_", gap)), ["#..", "..#"], gap);
  }
  for (const column of [". # .", ".\n#\n."]) assert.deepEqual(rowsOf(column), [".", "#", "."]);
  assert.deepEqual(rowsOf("#. ..\n.. .#"), ["#.", "..", "..", ".#"]);
});

Deno.test("only a chance may be a percentage", () => {
  for (const name of ["width", "height", "size", "sight", "buildings", "speed", "start-step", "populations"]) {
    const attributes = { rules: "city", [name]: name === "populations" ? "human:100%" : "100%" };
    const open = () => [createWorld(parseWorld(attributes)), parseViewer(attributes, "city")];
    assert.throws(open, { option: name, message: /not "100%"/ });
  }
  assert.equal(parseWorld({ rules: "city", "human-turn": "100%" }).options.humanTurn, 1);
});

Deno.test("a user's species are known by name, before any plural of a stock one", () => {
  const { options } = parseWorld({ populations: "Rabbits:2 ants:3" }, ["Rabbit", "ants"]);
  assert.deepEqual(options.populations, { ants: 3, rabbit: 2 });
  assert.equal(parseViewer({ tool: "RABBIT" }, "arena", ["rabbit"]).tool, "rabbit");
});

Deno.test("what is wrong or ambiguous is refused with its name and cause", () => {
  for (
    const [attributes, cause] of [
      [{ rules: "zooo" }, 'did you mean "zoo"'],
      [{ size: "1,024" }, '"024"'],
      [{ size: "1x2x3" }, "a width and a height"],
      [{ size: "70px" }, "whole number"],
      [{ populations: "ant:2.000" }, '"2.000"'],
      [{ populations: "ant:1 ants:2" }, "ant twice"],
      [{ populations: "ant bird:3" }, "species with counts"],
      [{ populations: "lion:3" }, 'rules="zoo" or "kingdom"'],
      [{ populations: "__proto__:3" }, "must be one of"],
      [{ populations: "ant:5", size: 2 }, "to fit"],
      [{ place: "ant:3" }, "x,y"],
      [{ place: "ant:3,4,east" }, "facing"],
      [{ grass: "0.1" }, 'needs rules="zoo"'],
      [{ "human-turn": "15", rules: "city" }, "human-turn must be a chance"],
      [{ map: "“..”", rules: "zoo" }, "curly quotes"],
    ]
  ) {
    assert.throws(() => createWorld(parseWorld(attributes)), (error) => {
      assert.deepEqual([error instanceof OptionError, error.option], [true, Object.keys(attributes)[0]]);
      assert.ok(error.message.includes(cause), error.message);
      return true;
    });
  }
});

Deno.test("any text gives a world, or an error whose example is right", async () => {
  const names = [...WORLD_OPTIONS, ...VIEWER_OPTIONS].map(kebab).filter((name) => !/rules|replay/.test(name));
  const text = fc.array(fc.constantFrom(...'ant human 1 20 - . , : x % { } [ " “ e max'.split(" "), " "), {
    maxLength: 5,
  });
  const check = (attributes) => {
    const start = parseWorld(attributes);
    parseViewer(attributes, start.rules);
    if (!start.options.width && !start.options.height) createWorld(start);
  };
  const property = fc.property(
    fc.constantFrom(...Object.keys(worlds)),
    fc.constantFrom(...names),
    text,
    (rules, name, parts) => {
      const attributes = { rules, buildings: rules === "city" ? 0 : undefined };
      try {
        check({ ...attributes, [name]: parts.join("") });
      } catch (error) {
        assert.equal(error.option, name, error.stack);
        const home = Object.keys(worlds).find((each) =>
          kebab(Object.keys(worlds[each].description.options ?? {}).join()).includes(name)
        );
        if ((home ?? rules) === rules) check({ ...attributes, [name]: error.example });
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});

Deno.test("the viewer's attributes have the world's defaults", () => {
  const { speed, tool, tools, view, controls } = parseViewer({}, "city");
  assert.deepEqual([speed, tool, tools, view, controls.length], [
    30,
    "inspect",
    ["inspect", "wall", "human", "medic", "zombie"],
    "auto",
    14,
  ]);
  assert.equal(parseViewer({ speed: " MAX" }, "zoo").speed, Infinity);
  assert.deepEqual(["", "paused", true, "false", "False", false, null, undefined].map(parseFlag), [
    true,
    true,
    true,
    ...Array(5).fill(false),
  ]);
});

Deno.test("a user's world is read from its profile alone", () => {
  const options = {
    grass: { default: 3, max: 9 },
    birthRate: { default: 0.1 },
    ponds: { default: 1, max: 9, fixed: true },
  };
  const layers = { sweetScent: { max: 9, color: "red" } };
  const profile = { ...parseProfile({}), name: "meadow", species: ["fox"], populations: { fox: 1 }, options, layers };
  const attributes = { "grass": "4", "birth-rate": "20%", "populations": "3 foxes", "highlight": "Foxes" };
  assert.deepEqual(parseWorld(attributes, [], profile), {
    rules: "meadow",
    options: { populations: { fox: 3 }, grass: 4, birthRate: 0.2 },
  });
  const { tools, highlight } = parseViewer(attributes, profile);
  assert.deepEqual([tools, highlight], [["inspect", "sweet-scent", "fox"], ["fox"]]);
  for (const sliders of ["all", "Grass, birth-rate", "grass birthRate birth_rate", ["grass", "birthRate"]]) {
    assert.deepEqual(parseViewer({ sliders }, profile).sliders, ["grass", "birthRate"]);
  }
  assert.throws(() => parseViewer({ sliders: "ponds" }, profile), { option: "sliders", message: /only at the start/ });
});

Deno.test("a near miss of a name is found, and other people's names are not", () => {
  const known = [...WORLD_OPTIONS, ...VIEWER_OPTIONS].map(kebab);
  const meantBy = (...names) => findNearMiss(names, known, parseProfile({}))?.option;
  const slips = {
    rule: "rules",
    sead: "seed",
    population: "populations",
    start_step: "start-step",
    startstep: "start-step",
  };
  for (const [slip, meant] of Object.entries(slips)) assert.equal(meantBy(slip), meant);
  const foreign = "id class style title role slot tabindex lang data-seed aria-label onload v-if :seed _ngcontent-c1";
  assert.equal(meantBy(...foreign.split(" "), ...known, "site"), undefined);
});

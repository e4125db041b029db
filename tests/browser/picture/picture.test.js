import { expect } from "@open-wc/testing";
import { contrast, parseColor } from "../../../components/viewer/picture/colors.ts";
import { asSeen } from "../../../components/viewer/picture/happenings.ts";
import { SPRITE_NAMES } from "../../../components/viewer/picture/mod.ts";
import { worlds } from "../../../engine/mod.ts";
import { ant, CELL, clearEasels, easel, frameOf, GROUND, imageOf, isRed } from "./support.js";

function expectAllDifferent(images) {
  expect(new Set(images).size).to.equal(images.length);
}

afterEach(clearEasels);

describe("the picture's critters", () => {
  it("are tokens in their own colours, which show glyph, facing, sleep and mating", () => {
    const { paint, colorAt } = easel();
    paint(frameOf([ant(2, 1), ant(4, 1, { id: 2, color: "black" })]));
    expect(isRed(colorAt(2.5, 1.5))).to.equal(true);
    expect([colorAt(4.5, 1.5), colorAt(3.5, 1.5)]).to.eql([[0, 0, 0], GROUND]);
    const looks = [{}, { glyph: "a" }, { glyph: "b" }, { posture: 1 }, { posture: 2 }];
    const facings = [0, 1, 2, 3].map((facing) => ({ facing }));
    expectAllDifferent([...looks, ...facings].map((look) => imageOf(frameOf([ant(2, 1, look)]))));
  });

  it("point the way that they face, as tokens and as sprites", () => {
    for (const [view, reach] of [["glyphs", 0.56], ["sprites", 0.6]]) {
      for (const facing of [0, 1, 2, 3]) {
        const { paint, colorAt } = easel();
        paint(frameOf([ant(2, 2, { facing })]), 0, { view });
        const sides = [[0, -1], [1, 0], [0, 1], [-1, 0]].map(([x, y]) => colorAt(2.5 + x * reach, 2.5 + y * reach));
        expect(sides.map(([, green]) => green < 150), view).to.eql([0, 1, 2, 3].map((side) => side === facing));
      }
    }
  });

  it("stand out from any ground, whatever their colour", () => {
    for (const ground of ["white", "#111317", "black", "gray", "navy"]) {
      const { paint, picture } = easel(ground);
      paint(frameOf([ant(0, 0), ant(1, 0, { id: 2, species: "twin" })], { species: { ant: "red", twin: "red" } }));
      for (const color of ["black", "white", "gray", "yellow", "blue", "navy", "red", "no colour"]) {
        const { rim, line, dot, body, glyph } = picture.palette.inkOf("ant", color);
        for (const shade of [parseColor(rim), parseColor(line), dot, picture.palette.inkOf("twin", color).dot]) {
          expect(contrast(shade, parseColor(ground)), `${color} on ${ground}`).to.be.at.least(3);
        }
        expect(contrast(parseColor(glyph), parseColor(body)), `glyph on ${color}`).to.be.at.least(3);
      }
    }
  });

  it("get another shape, and another shade of dot, where two species' colours are close", () => {
    const species = { bird: "blue", firefly: "olive", lion: "orange" };
    const agents = (color) => [
      { id: 1, species: "bird", x: 0, y: 1 },
      { id: 2, species: "firefly", x: 2, y: 1, color },
      { id: 3, species: "lion", x: 4, y: 1 },
    ];
    const { paint, colorAt, picture } = easel();
    paint(frameOf(agents("olive"), { species }));
    expect(colorAt(4.13, 1.13)).to.eql(GROUND);
    paint(frameOf(agents("gold"), { species }));
    expect(Object.keys(species).map((name) => picture.palette.variantOf(name))).to.eql([0, 0, 1]);
    expect(colorAt(4.13, 1.13)).not.to.eql(GROUND);
    paint(frameOf(agents("orange"), { species }), 0, { view: "dots" });
    expect(contrast(colorAt(2.5, 1.5), colorAt(4.5, 1.5))).to.be.above(1.5);
  });

  it("share a few hundred inks, however many colours they make up", () => {
    const { palette } = easel().picture;
    const inks = Array.from(
      { length: 3000 },
      (_, index) => palette.inkOf("ant", `hsl(${index * 0.37} 70% ${index % 90}%)`),
    );
    expect(new Set(inks).size).to.be.within(200, 256 + 216);
    expect(isRed(parseColor(palette.inkOf("ant", "#fa0a05").body))).to.equal(true);
  });

  it("wear team colours in a match whose sides look alike, and in no other", () => {
    for (const [rival, isKitted] of [["black", true], ["blue", false]]) {
      const { paint, colorAt } = easel();
      const agents = [ant(2, 1), { id: 2, species: "bee", x: 6, y: 1 }];
      paint(frameOf(agents, { species: { ant: "black", bee: rival }, contest: { sides: ["ant", "bee"] } }));
      expect([isRed(colorAt(2.5, 1.5)), colorAt(6.5, 1.5)[2] > 180]).to.eql([isKitted, true]);
    }
  });

  it("have a sprite for every stock species, and take `static sprite` as a name or an emoji", () => {
    const stock = Object.values(worlds).flatMap(({ description }) => Object.keys(description.species));
    expect(SPRITE_NAMES).to.include.members([...new Set(stock), "rabbit", "fox"]);
    const imageWith = (sprite, view = "sprites") => {
      const frame = frameOf([{ id: 1, species: "husky", x: 2, y: 2 }], { species: { husky: "red" } });
      frame.standings[0].sprite = sprite;
      return imageOf(frame, { view });
    };
    expectAllDifferent([undefined, "fox", "rabbit", "🐢"].map((sprite) => imageWith(sprite)));
    expect(imageWith(" Fox") === imageWith("fox")).to.equal(true);
    for (const unknown of ["dragon", "constructor"]) {
      expect(imageWith(unknown) === imageWith("fox", "glyphs")).to.equal(true);
    }
  });

  it("are dots in the city until it is zoomed, and plain squares in a throng", () => {
    const { paint, picture } = easel("black");
    const city = frameOf([ant(50, 50)], { width: 100, height: 100, profile: { ground: "wall" } });
    paint(city);
    expect(picture.wantsDetails).to.equal(false);
    picture.camera.zoomBy(4);
    paint(city);
    expect(picture.wantsDetails).to.equal(true);

    const throng = easel();
    const agents = Array.from({ length: 6400 }, (_, id) => ant(id % 80, Math.floor(id / 80), { id }));
    throng.paint(frameOf(agents, { width: 80, height: 80 }));
    expect([throng.picture.wantsDetails, isRed(throng.colorAt(0, 0))]).to.eql([false, true]);
  });

  it("recede behind a highlighted species, but not behind one that the world lacks", () => {
    const frame = frameOf([ant(2, 1), { id: 2, species: "bee", x: 6, y: 1 }], { species: { ant: "red", bee: "blue" } });
    for (const view of ["auto", "dots"]) {
      const { paint, colorAt } = easel();
      const isBold = (highlight) => {
        paint(frame, 0, { view, highlight });
        return isRed(colorAt(2.5, 1.5));
      };
      expect([[], ["bee"], ["ant"], ["cow"]].map(isBold), view).to.eql([true, false, true, true]);
    }
  });
});

describe("the picture's ground", () => {
  it("is the same after any changes as when it is drawn afresh", () => {
    const profile = { ground: "grass", layers: { scent: { max: 9, color: "purple" } } };
    let state = 7;
    const random = (bound) => (state = state * 48271 % 2147483647) % bound;
    const { paint, image } = easel();
    for (let step = 0; step < 6; step++) {
      const cells = (bound) => Uint8Array.from({ length: 50 }, () => random(3) ? 0 : random(bound));
      const frame = frameOf([ant(0, 0)], {
        profile,
        step,
        terrain: { ground: cells(2), layers: { scent: cells(10) } },
      });
      paint(frame, 0, { isStill: true });
      expect(image() === imageOf(frame), `step ${step}`).to.equal(true);
    }
  });

  it("gives a layer the look of its name, stronger with its value, and fainter than a critter", () => {
    const frameWith = (name) => {
      const values = Uint8Array.from({ length: 50 }, (_, cell) => ({ 13: 2, 15: 8 })[cell] ?? 0);
      const profile = { layers: { [name]: { max: 8, color: "green" } } };
      return frameOf([ant(1, 1, { color: "green" })], { profile, terrain: { layers: { [name]: values } } });
    };
    expectAllDifferent(["grass", "food", "trees", "water", "fire", "scent"].map((name) => imageOf(frameWith(name))));
    for (const view of ["auto", "dots"]) {
      const { paint, colorAt } = easel();
      paint(frameWith("scent"), 0, { view });
      const reds = [1, 5, 3, 7].map((x) => colorAt(x + 0.5, 1.5)[0]);
      expect(reds, view).to.eql([...new Set(reds)].sort((one, other) => one - other));
    }
  });
});

describe("the picture's motion", () => {
  /** Shows a move at time 1000, and gives the easel. */
  function move(from, to, settings, more) {
    const stage = easel();
    stage.paint(frameOf([ant(from, 2)], more), 0, settings);
    const frame = frameOf([ant(to, 2)], { step: 1, ...more });
    const isMoving = stage.paint(frame, 1000, settings);
    return { ...stage, isMoving, at: (now) => stage.paint(frame, now, settings) };
  }

  it("glides on a single step, and then rests", () => {
    const { isMoving, at, colorAt, image } = move(2, 3);
    expect([isMoving, isRed(colorAt(2.5, 2.5)), colorAt(3.5, 2.5)]).to.eql([true, true, GROUND]);
    expect([at(1132), isRed(colorAt(3, 2.5))]).to.eql([true, true]);
    expect([at(1400), image() === imageOf(frameOf([ant(3, 2)]))]).to.eql([false, true]);
  });

  it("leaves a torus on one side as it enters on the other", () => {
    for (const [from, to] of [[9, 0], [0, 9]]) {
      const { at, colorAt } = move(from, to);
      at(1132);
      expect([0.2, 5, 9.8].map((x) => isRed(colorAt(x, 2.5)))).to.eql([true, false, true]);
    }
  });

  it("does not glide over a leap, under reduced motion, or at high speed", () => {
    const leap = move(0, 9, {}, { profile: { edges: "walls" } });
    expect(isRed(leap.colorAt(9.5, 2.5))).to.equal(true);
    for (const settings of [{ isStill: true }, { stepsPerSecond: 100 }, { stepsPerSecond: Infinity }]) {
      const { isMoving, image } = move(2, 3, settings, { events: [{ kind: "fight", ...ant(3, 2) }] });
      expect([isMoving, image() === imageOf(frameOf([ant(3, 2)]))]).to.eql([false, true]);
    }
  });

  it("gives each kind of event a short effect of its own", () => {
    const images = ["fight", "death", "conversion", "birth", "meal"].map((kind) => {
      const { at, image } = move(3, 3, {}, { events: [{ kind, ...ant(6, 2, { id: 9 }) }] });
      expect(at(1300), kind).to.equal(true);
      const during = image();
      expect([at(1800), image() === imageOf(frameOf([ant(3, 2)]))], kind).to.eql([false, true]);
      return during;
    });
    expectAllDifferent([...images, imageOf(frameOf([ant(3, 2)]))]);
  });

  it("tells an infection from a catch and a fight, and leaves out what is routine", () => {
    const death = { kind: "death", id: 1, species: "rabbit", x: 1, y: 1, by: "fox", otherId: 2 };
    const birth = { kind: "birth", id: 3, species: "fox", x: 1, y: 1 };
    const fight = { kind: "fight", id: 2, species: "fox", x: 1, y: 1, otherId: 1 };
    const told = (events, population = 100) =>
      asSeen(events, population).map(({ kind, species }) => `${species} ${kind}`);
    expect(told([death, birth])).to.eql(["fox conversion"]);
    expect(told([death])).to.eql(["rabbit death", "fox meal"]);
    expect(told([fight, death])).to.eql(["fox fight", "rabbit death"]);
    const turnover = [birth, { ...birth, x: 2 }, { ...death, by: undefined }];
    expect([told(turnover).length, told(turnover, 5).length]).to.eql([3, 0]);
  });

  it("follows the inspected agent with the camera, and still finds the cell under a point", () => {
    const { paint, picture, canvas } = easel();
    for (const [step, x] of [[0, 30], [1, 31], [2, 60]]) {
      const subject = { id: 1, alive: true, trail: [25 * 100 + x] };
      const frame = frameOf([ant(x, 25)], { width: 100, height: 50, step, subject });
      for (let now = step * 10_000; paint(frame, now, { follows: true }); now += 16) {
        expect(now).to.be.below(step * 10_000 + 5000);
      }
      const { left, top, width, height } = canvas.getBoundingClientRect();
      expect(picture.pointAt(canvas, left + width / 2, top + height / 2).map(Math.floor)).to.eql([x, 25]);
      expect(isRed(canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data)).to.equal(
        true,
      );
    }
    expect(picture.camera.cellSize).to.be.within(CELL / 2, CELL);
  });
});

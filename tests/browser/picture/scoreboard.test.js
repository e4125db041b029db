import { expect } from "@open-wc/testing";
import { html, render } from "lit";
import { chart, legend, scoreboardStyles } from "../../../components/viewer/scoreboard/mod.ts";
import { clearEasels, easel, frameOf } from "./support.js";

/** Shows a view of species with these colours and counts, and gives a way to find its elements. */
function show(view, colors, counts, values = {}) {
  const species = Object.fromEntries(colors.map((color, index) => [`kind${index}`, color]));
  const agents = Object.keys(species).map((name, id) => ({ id, species: name, x: id % 10, y: Math.floor(id / 10) }));
  const frame = frameOf(agents, { species });
  const { paint, picture, canvas } = easel();
  paint(frame);
  const root = canvas.parentElement.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [scoreboardStyles.styleSheet];
  const standings = frame.standings.map((each, index) => ({ ...each, alive: counts[index], score: counts[index] }));
  const say = (label, value) => label.replace("{}", value);
  const timeline = { rows: [[0, ...counts], [100, ...counts]], step: 100, furthest: 100, changes: [] };
  const all = { standings, palette: picture.palette, say, highlight: [], showsCounts: true, ...timeline, ...values };
  render(html`${view(values.revise?.(all) ?? all)}`, root);
  return (selector) => [...root.querySelectorAll(selector)];
}

function expectApart(elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const overlap = (a, b) =>
    a.left < b.right - 0.5 && b.left < a.right - 0.5 && a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;
  expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlap(box, other)))).to.eql([]);
}

afterEach(clearEasels);

describe("the chart", () => {
  it("puts end labels at their lines' ends where there is room, and apart where there is not, at any height", () => {
    let state = 3;
    const random = (bound) => (state = state * 48271 % 2147483647) % bound;
    for (let trial = 0; trial < 30; trial++) {
      const counts = [100, ...Array.from({ length: random(8) }, () => 1 + random(100))];
      const find = show(chart, counts.map(() => "red"), counts);
      find(".plot")[0].style.height = `${random(400)}px`;
      expectApart(find(".end"));
    }
    const find = show(chart, ["red", "blue", "green", "black"], [100, 50, 50, 10]);
    find(".plot")[0].style.height = "400px";
    expect(find(".end").map(({ offsetTop, offsetHeight }) => offsetTop + offsetHeight / 2)).to.eql([0, 191, 209, 360]);
  });

  it("keeps its end labels apart and inside, however many species are level", () => {
    for (const [size, count] of [[2, 50], [6, 1], [30, 50]]) {
      const find = show(chart, Array(size).fill("red"), Array(size).fill(count));
      const { top, bottom, right } = find("[part=chart]")[0].getBoundingClientRect();
      expect(find(".end").length).to.equal(Math.min(size, 8));
      expectApart(find(".end"));
      for (const box of find(".end").map((label) => label.getBoundingClientRect())) {
        expect([box.top >= top, box.bottom <= bottom, box.right <= right]).to.eql([true, true, true]);
      }
    }
  });

  it("dashes a line whose colour is close to another's, and fades those that are not highlighted", () => {
    const lines = show(chart, ["gold", "blue", "orange"], [1, 2, 3], { highlight: ["kind1"] })("polyline");
    expect(lines.map((line) => getComputedStyle(line).strokeDasharray !== "none")).to.eql([false, false, true]);
    expect(lines.map((line) => getComputedStyle(line).opacity === "1")).to.eql([false, true, false]);
  });

  it("marks options' changes at their steps, with one label for a drag", () => {
    const drag = [20, 22, 24].map((step) => ({ step, name: "regrowth", value: step / 100 }));
    const find = show(chart, ["red"], [5], { changes: [...drag, { step: 30, name: "humanTurn", value: 1 / 3 }] });
    expect(find(".change").map(({ style }) => style.left)).to.have.members(["20%", "22%", "24%", "30%"]);
    expect(find(".change span").map(({ textContent }) => textContent)).to.eql(["human-turn 0.333", "regrowth 0.24"]);
    expectApart(find(".change span"));
  });
});

describe("the legend", () => {
  it("makes the score bold, with a match's sides first", () => {
    const revise = (values) => ({
      ...values,
      standings: values.standings.map((each) => ({ ...each, score: 9 - each.alive })),
    });
    const find = show(legend, ["red", "blue"], [1, 2], { contest: ["kind1"], revise });
    const words = find("li p").map(({ textContent }) => textContent.trim().replace(/\s+/g, " "));
    expect(words).to.eql(["kind1 7 points", "kind0 8 points"]);
    expect(find("b").map(({ textContent }) => textContent)).to.eql(["7", "8"]);
    expect(find("li div > small").map(({ textContent }) => textContent.split(" · ")[0])).to.eql(["alive 2", "alive 1"]);
  });

  it("tells which species the pointer or the focus is on", () => {
    const heard = [];
    const [first, second] = show(legend, ["red", "blue"], [1, 2], { onPoint: (name) => heard.push(name) })("li");
    for (const type of ["pointerenter", "pointerleave"]) first.dispatchEvent(new PointerEvent(type));
    second.focus();
    second.blur();
    expect(heard).to.eql(["kind0", undefined, "kind1", undefined]);
  });
});

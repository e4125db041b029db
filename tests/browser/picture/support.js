// Frames made by hand, and a picture on a stage whose clock the test holds.
import { Picture } from "../../../components/viewer/picture/mod.ts";

export const GROUND = [255, 255, 255];
export const CELL = 40;

/** `agents` are `{ id, species, x, y }` in order of id, each with any of `color`, `glyph`, `facing` and `posture`. */
export function frameOf(agents, { species = { ant: "red" }, width = 10, height = 5, profile, terrain, ...rest } = {}) {
  const names = Object.keys(species);
  const standings = names.map((name) => {
    const alive = agents.filter((agent) => agent.species === name).length;
    return { name, color: species[name], glyph: "", isListed: true, alive, score: alive, kills: 0, births: 0 };
  });
  const column = (read) => Int32Array.from(agents, read);
  const scene = {
    ids: column(({ id }) => id),
    cells: column(({ x, y }) => y * width + x),
    species: column((agent) => names.indexOf(agent.species)),
    inks: column((_, index) => index),
    colors: agents.map((agent) => agent.color ?? species[agent.species]),
    glyphs: agents.map(({ glyph = "" }) => glyph),
    facings: agents.some(({ facing }) => facing !== undefined) ? column(({ facing }) => facing) : undefined,
    postures: column(({ posture = 0 }) => posture),
    terrain,
  };
  const wholeProfile = { edges: "wrap", layers: {}, ...profile };
  return { seed: 1, step: 0, events: [], width, height, standings, scene, profile: wholeProfile, ...rest };
}

export function ant(x, y, more) {
  return { id: 1, species: "ant", x, y, ...more };
}

/** A stage on which a world of 10 by 5 has cells of `CELL` pixels. */
export function easel(ground = "white") {
  const stage = document.body.appendChild(document.createElement("div"));
  const canvas = stage.appendChild(document.createElement("canvas"));
  const picture = new Picture();
  stage.className = "easel";
  stage.style.width = `${10 * CELL + 16}px`;
  canvas.style.cssText = `background: ${ground}; border: 0 solid palegreen; border-left-color: gray; color: teal`;
  const read = (...box) => canvas.getContext("2d").getImageData(...box).data;
  return {
    picture,
    canvas,
    paint(frame, now = 0, settings = {}) {
      return picture.paint(canvas, frame, { view: "auto", highlight: [], stepsPerSecond: 0, ...settings }, now);
    },
    /** The colour at a point that is given in cells. */
    colorAt: (x, y) => [...read(Math.floor(x * CELL), Math.floor(y * CELL), 1, 1).slice(0, 3)],
    image: () => canvas.toDataURL(),
  };
}

export function clearEasels() {
  for (const stage of document.querySelectorAll(".easel")) stage.remove();
}

/** One frame on an easel of its own. */
export function imageOf(frame, settings) {
  const { paint, image } = easel();
  paint(frame, 0, settings);
  return image();
}

export function isRed([red, green, blue]) {
  return red > 200 && green < 100 && blue < 100;
}

import type { Frame, Scene } from "../../../engine/session/mod.ts";
import { type Appearance, spriteOf } from "./art/figure.ts";
import { clamp, type Point, type Viewport } from "./camera.ts";
import { moveBetween } from "./motion.ts";
import type { Treatment } from "./settings.ts";
import type { Stamps } from "./stamps.ts";

/** How much is left of the species that are not highlighted. */
export const RECEDED = 0.36;
/** Among dots, a species with so few members gets a halo: the first zombie must be found. */
const FEW = 5;
/** Among plain squares, a highlighted species gets halos unless it has more members than this. */
const MOST_HALOS = 1000;
/** In CSS pixels: the widest cell whose agents are mere dots, and how wide those with a halo are made, if few or many. */
const TINY_CELL = 5;
const LONE_DOT = 9;
const CHOSEN_DOT = 5;
const WEST = 3;

/** All that decides how a crowd looks. */
export interface CrowdPlan extends Treatment {
  frame: Frame;
  /** The scene that the agents glide from, if they do. */
  origin?: Scene;
  view: Viewport;
  highlight: readonly string[];
  stamps: Stamps;
}

/** An agent on its way from one scene to the next. Positions are its middle, in pixels from the world's corner. */
interface Figure {
  id: number;
  stamp: ImageBitmap;
  opacity: number;
  x: number;
  y: number;
  /** How far it has come in this step. */
  across: number;
  down: number;
  /** The newborn grow and the dead shrink. */
  change?: "grows" | "shrinks";
}

/** What the members of one species have in common. */
interface Costume {
  species: string;
  /** For a scene that has no details. */
  glyph: string;
  sprite?: string;
  isDrawn: boolean;
  hasHalo: boolean;
  opacity: number;
  diameter: number;
}

/** The agents in view, made ready once for a step so that each animation frame only copies their stamps. */
export class Crowd {
  readonly #plan: CrowdPlan;
  readonly #costumes: Costume[];
  readonly #figures: Figure[] = [];

  constructor(plan: CrowdPlan) {
    this.#plan = plan;
    this.#costumes = dress(plan);
    if (!this.#costumes.some(({ isDrawn }) => isDrawn)) return;
    this.#gather(plan.frame.scene!, plan.manner && plan.origin);
    if (plan.highlight.length) this.#figures.sort((one, other) => one.opacity - other.opacity);
  }

  /** Where an agent is drawn, if it is. */
  locate(id: number, progress: number): Point | undefined {
    const figure = this.#figures.find((each) => each.id === id);
    return figure && [figure.x - figure.across * (1 - progress), figure.y - figure.down * (1 - progress)];
  }

  paint(context: CanvasRenderingContext2D, progress: number): void {
    const { worldWidth, worldHeight, cell } = this.#plan.view;
    const width = worldWidth * cell;
    const height = worldHeight * cell;
    for (const { stamp, opacity, x, y, across, down, change } of this.#figures) {
      const share = change === "grows" ? progress : change === "shrinks" ? 1 - progress : 1;
      if (share === 0) continue;
      const side = stamp.width * share;
      const left = Math.round(x - across * (1 - progress) - side / 2);
      const top = Math.round(y - down * (1 - progress) - side / 2);
      context.globalAlpha = opacity;
      context.drawImage(stamp, left, top, side, side);
      // One that crosses the edge of a torus leaves on one side as it enters on the other.
      const lapsAcross = Math.floor((x - across) / width);
      const lapsDown = Math.floor((y - down) / height);
      if (progress < 1 && (lapsAcross || lapsDown)) {
        context.drawImage(stamp, left - lapsAcross * width, top - lapsDown * height, side, side);
      }
    }
    context.globalAlpha = 1;
  }

  /** Both scenes are in order of id, so one pass finds who stayed, who died and who was born. */
  #gather(scene: Scene, origin?: Scene): void {
    let before = 0;
    const addTheDead = (nextId: number): void => {
      for (; origin && origin.ids[before] < nextId; before++) this.#add(origin, before, undefined, "shrinks");
    };
    for (let index = 0; index < scene.ids.length; index++) {
      addTheDead(scene.ids[index]);
      if (origin?.ids[before] === scene.ids[index]) this.#add(scene, index, origin.cells[before++]);
      else this.#add(scene, index, undefined, origin && "grows");
    }
    addTheDead(Infinity);
  }

  #add(scene: Scene, index: number, from?: number, change?: Figure["change"]): void {
    const { frame, view, manner = "dot", stamps } = this.#plan;
    const { species, glyph, sprite, isDrawn, hasHalo, opacity, diameter } = this.#costumes[scene.species[index]];
    if (!isDrawn) return;
    const column = scene.cells[index] % frame.width;
    const row = Math.floor(scene.cells[index] / frame.width);
    if (!isNear(view, column, row)) return;
    const [cellsAcross, cellsDown] = from !== undefined && moveBetween(from, scene.cells[index], frame) || [0, 0];
    const appearance: Appearance = {
      manner,
      species,
      sprite,
      hasHalo,
      color: scene.colors[scene.inks[index]],
      glyph: "",
    };
    if (manner !== "dot") {
      appearance.glyph = scene.glyphs?.[index] ?? glyph;
      appearance.facing = scene.facings?.[index];
      appearance.posture = scene.postures?.[index];
    }
    const looksWest = manner === "sprite" && (scene.facings ? appearance.facing === WEST : cellsAcross < 0);
    const x = middleOf(column, frame.width, view.cell, diameter);
    const y = middleOf(row, frame.height, view.cell, diameter);
    this.#figures.push({
      id: scene.ids[index],
      stamp: stamps.get(appearance, diameter, looksWest),
      opacity,
      x,
      y,
      across: x - middleOf(column - cellsAcross, frame.width, view.cell, diameter),
      down: y - middleOf(row - cellsDown, frame.height, view.cell, diameter),
      change,
    });
  }
}

function dress({ frame, view, highlight, manner, diameter }: CrowdPlan): Costume[] {
  const population = frame.scene!.ids.length;
  const isTiny = (!manner || manner === "dot") && view.cell < TINY_CELL * view.pixel;
  return frame.standings.map((standing) => {
    const isChosen = highlight.includes(standing.name);
    const isRare = isTiny && !highlight.length && standing.alive <= FEW && population > 20 * FEW;
    const hasHalo = standing.alive > 0 && (isRare || isChosen && standing.alive <= MOST_HALOS);
    return {
      species: standing.name,
      glyph: standing.glyph,
      sprite: manner === "sprite" ? spriteOf(standing, frame.profile.ground) : undefined,
      isDrawn: !!manner || hasHalo && isTiny,
      hasHalo,
      opacity: isChosen || !highlight.length ? 1 : RECEDED,
      diameter: hasHalo && isTiny
        ? Math.max(diameter, (standing.alive <= FEW ? LONE_DOT : CHOSEN_DOT) * view.pixel)
        : diameter,
    };
  });
}

/** Whether a cell is in view, or so near that its agent may glide out of view or reach into it. */
function isNear({ firstX, firstY, columns, rows }: Viewport, x: number, y: number): boolean {
  return x >= firstX - 3 && y >= firstY - 3 && x < firstX + columns + 3 && y < firstY + rows + 3;
}

/** The middle of a cell along one axis, moved in from the edge so that an agent wider than its cell shows whole. */
function middleOf(index: number, count: number, cell: number, diameter: number): number {
  const lap = Math.floor(index / count) * count * cell;
  const margin = Math.min(diameter, count * cell) / 2;
  return lap + clamp((index + 0.5) * cell - lap, margin, count * cell - margin);
}

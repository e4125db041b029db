import type { WorldEvent } from "../../../engine/mod.ts";
import type { Frame, Scene } from "../../../engine/session/mod.ts";
import type { Viewport } from "./camera.ts";
import { toCSS } from "./colors.ts";
import { RECEDED } from "./crowd.ts";
import { asSeen } from "./happenings.ts";
import type { Palette } from "./palette.ts";

/** The colours that an effect may use. */
interface Tints {
  species: string;
  ground: string;
}

interface Style {
  milliseconds: number;
  /** How many may show at once. */
  most: number;
  /** Whether it is drawn behind the agents. */
  isBeneath?: boolean;
  /** Draws it around the origin, where an agent has a radius of 10. `age` runs from 0 to 1. */
  paint(context: CanvasRenderingContext2D, age: number, tints: Tints): void;
}

/** Of more events of one kind in a step than this, a few marks would only mislead. */
const TOO_MANY = 100;
/** However small the agents, an effect is drawn as for one this wide, in CSS pixels. */
const SMALLEST = 9;

const STYLES: Record<WorldEvent["kind"], Style> = {
  fight: { milliseconds: 420, most: 24, isBeneath: true, paint: paintBurst },
  death: { milliseconds: 600, most: 16, isBeneath: true, paint: paintCross },
  conversion: { milliseconds: 480, most: 20, isBeneath: true, paint: paintShockwave },
  birth: { milliseconds: 450, most: 8, paint: paintSparkles },
  meal: { milliseconds: 380, most: 10, paint: paintCrumbs },
};

interface Effect {
  event: WorldEvent;
  began: number;
  tints: Tints;
}

/** The short marks that fights, deaths, bites, births and meals leave on the picture. */
export class Effects {
  #effects: Effect[] = [];

  get isBusy(): boolean {
    return this.#effects.length > 0;
  }

  /** Adds the effects of a step's events in view, which wait until the time `began`. */
  add(frame: Frame, origin: Scene | undefined, view: Viewport, palette: Palette, began: number): void {
    const ground = toCSS(palette.ground);
    const isInView = ({ x, y }: WorldEvent): boolean =>
      x >= view.firstX && y >= view.firstY && x < view.firstX + view.columns && y < view.firstY + view.rows;
    const seen = asSeen(frame.events, frame.scene!.ids.length).filter(isInView);
    for (const [kind, { most }] of Object.entries(STYLES)) {
      const fresh = seen.filter((event) => event.kind === kind);
      const showing = this.#effects.filter(({ event }) => event.kind === kind).length;
      if (fresh.length > TOO_MANY) continue;
      for (const event of fresh.slice(0, most - showing)) {
        const color = colorOf(event, frame, origin);
        this.#effects.push({ event, began, tints: { species: palette.inkOf(event.species, color).line, ground } });
      }
    }
  }

  /** Drops those that are over. */
  expire(now: number): void {
    this.#effects = this.#effects.filter(({ event, began }) => now - began < STYLES[event.kind].milliseconds);
  }

  paint(context: CanvasRenderingContext2D, layer: "beneath" | "above", scene: EffectScene): void {
    const { view, diameter, highlight, now } = scene;
    const scale = Math.max(diameter, SMALLEST * view.pixel) / 20;
    for (const { event, began, tints } of this.#effects) {
      const style = STYLES[event.kind];
      if (now < began || !!style.isBeneath !== (layer === "beneath")) continue;
      const age = (now - began) / style.milliseconds;
      const matters = !highlight.length || highlight.some((name) => name === event.species || name === event.by);
      context.save();
      context.translate((event.x + 0.5) * view.cell, (event.y + 0.5) * view.cell);
      context.scale(scale, scale);
      context.globalAlpha = Math.min(1, 4 * (1 - age)) * (matters ? 1 : RECEDED);
      context.lineCap = "round";
      context.lineJoin = "round";
      context.beginPath();
      style.paint(context, age, tints);
      context.restore();
    }
  }
}

/** Where and when effects are painted. */
export interface EffectScene {
  view: Viewport;
  diameter: number;
  highlight: readonly string[];
  now: number;
}

/** The colour that one who died last showed; for any other, its species'. */
function colorOf({ kind, id, species }: WorldEvent, { standings }: Frame, origin?: Scene): string {
  const index = kind === "death" && origin ? origin.ids.indexOf(id) : -1;
  if (index >= 0) return origin!.colors[origin!.inks[index]];
  return standings.find(({ name }) => name === species)?.color ?? "gray";
}

/** Quick at first, then slow. */
function spring(age: number): number {
  return 1 - (1 - age) ** 3;
}

function traceStar(context: CanvasRenderingContext2D, x: number, y: number, points: number, radii: number[]): void {
  context.moveTo(x, y - radii[0]);
  for (let corner = 1; corner < 2 * points; corner++) {
    const angle = corner * Math.PI / points;
    const radius = radii[corner % radii.length];
    context.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  context.closePath();
}

function stroke(context: CanvasRenderingContext2D, color: string, width: number): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

function fill(context: CanvasRenderingContext2D, color: string): void {
  context.fillStyle = color;
  context.fill();
}

/** A fight is a comic's explosion. */
function paintBurst(context: CanvasRenderingContext2D, age: number): void {
  const radius = 24 * Math.min(0.65 + 2 * age, 1, 2.6 * (1 - age));
  traceStar(context, 0, 0, 10, [radius, radius * 0.55, radius * 0.82, radius * 0.55]);
  fill(context, "#ffd23e");
  stroke(context, "#f26a1b", 1.8);
}

/** A death is a cross in the species' colour, which drifts out from behind whoever now holds the cell. */
function paintCross(context: CanvasRenderingContext2D, age: number, { species, ground }: Tints): void {
  context.translate(11 * spring(age), -12 * spring(age));
  for (const slant of [-5.5, 5.5]) {
    context.moveTo(-5.5, slant);
    context.lineTo(5.5, -slant);
  }
  stroke(context, ground, 6.5);
  stroke(context, species, 3.6);
}

/** A bite or an infection is a ring that spreads, in the new colour. */
function paintShockwave(context: CanvasRenderingContext2D, age: number, { species }: Tints): void {
  context.arc(0, 0, 10 + 15 * spring(age), 0, 2 * Math.PI);
  stroke(context, species, 4 - 2.5 * age);
  context.globalAlpha *= 0.22;
  fill(context, species);
}

/** A birth is a wreath of pink sparkles. */
function paintSparkles(context: CanvasRenderingContext2D, age: number): void {
  const distance = 10 + 6 * spring(age);
  const size = 7 - 3 * age;
  for (let sparkle = 0; sparkle < 5; sparkle++) {
    const angle = sparkle * 2 * Math.PI / 5;
    traceStar(context, distance * Math.sin(angle), -distance * Math.cos(angle), 4, [size, size * 0.36]);
  }
  fill(context, "#ff5c9d");
}

/** A meal is green crumbs, which fly up and fall. */
function paintCrumbs(context: CanvasRenderingContext2D, age: number, { ground }: Tints): void {
  for (const side of [-1, 0, 1]) {
    const x = side * (6 + 8 * age);
    const y = -9 - (side ? 14 : 24) * age * (1.2 - age);
    context.moveTo(x + 2.8, y);
    context.arc(x, y, 2.8, 0, 2 * Math.PI);
  }
  stroke(context, ground, 2);
  fill(context, "#3fae49");
}

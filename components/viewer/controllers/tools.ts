import type { Frame } from "../../../engine/session/mod.ts";
import { clamp, type Point } from "../picture/mod.ts";
import { attempt } from "./attempt.ts";
import { type Brush, brushFor, cellsAlong } from "./brush.ts";
import type { Player } from "./player.ts";

/** Uses the chosen tool on the world, for the pointer and the keyboard alike. */
export class Tools {
  tool = "inspect";
  /** The cell that was chosen last. */
  spot?: Point;
  /** Whether the stroke that is under way erases; undefined if there is none. */
  erases?: boolean;
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
  }

  /** The tool as a brush, if it is one. */
  get brush(): Brush | undefined {
    const { pictured } = this.#player;
    return pictured && brushFor(this.tool, pictured);
  }

  /** Chooses the cell of the world that is nearest to a point. */
  pointAt([x, y]: Point): Point {
    const { width, height } = this.#player.pictured as Frame;
    this.spot = [clamp(Math.floor(x), 0, width - 1), clamp(Math.floor(y), 0, height - 1)];
    return this.spot;
  }

  /** Uses the tool once. `inspect` takes the nearest agent within `reach` cells. */
  tap(point: Point, reach: number): void {
    const player = this.#player;
    if (!player.pictured) return;
    const cell = this.pointAt(point);
    const { tool, brush } = this;
    if (tool === "inspect") player.send({ choose: [...cell, reach] });
    else if (brush) this.#paint(brush, [cell], brush.isFilled(cell));
    else attempt(() => player.change([["place", tool, ...cell]]));
  }

  /** Paints on from one point to the next. A stroke goes on as it began: filling, or erasing. */
  stroke(from: Point, to: Point, mustErase: boolean): void {
    const brush = this.brush!;
    this.erases ??= mustErase || brush.erasesFrom(this.pointAt(from));
    this.#paint(brush, cellsAlong(from, to, this.#player.pictured!), this.erases);
  }

  lift(): void {
    this.erases = undefined;
  }

  letGoOfSubject(): void {
    this.#player.send({ choose: [0, 0, -1] });
  }

  #paint(brush: Brush, cells: Point[], erases: boolean): void {
    const changes = brush.paint(cells, erases);
    if (changes.length > 0) attempt(() => this.#player.change(changes));
  }
}

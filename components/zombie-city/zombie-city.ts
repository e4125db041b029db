import { Viewer } from "../viewer/mod.ts";

/**
 * A city with an outbreak. A click drops a zombie; with the focus on the picture, Space builds the next seed's city.
 *
 * @tag zombie-city
 * @attr {number} buildings - The number of buildings; 0 gives an open field.
 * @attr {number} sight - The cells that a person sees straight ahead.
 * @attr {string} human-turn - The chance that a calm human turns, as `0.1` or `10%`.
 * @attr {string} zombie-turn - The chance that a zombie with no human in sight turns.
 */
export class ZombieCityElement extends Viewer {
  protected override readAttributes(): Record<string, unknown> {
    return { ...super.readAttributes(), rules: "city", tool: this.tool || "zombie" };
  }

  protected override pressSpace(): void {
    this.player.reseed();
  }
}

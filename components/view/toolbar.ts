import { html, type TemplateResult } from "lit";
import type { Frame } from "../session/protocol.ts";
import { button, chooser } from "./buttons.ts";
import { offers, type Panel } from "./panel.ts";

const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 200, 1000, Infinity];

export function playButton(panel: Panel): TemplateResult {
  const { element, player, isOn } = panel;
  return isOn || player.goal !== undefined
    ? button(panel, "Pause", () => element.pause())
    : button(panel, "Play", () => element.play());
}

/** Pauses, and goes to a step. */
export function scrub({ element, player }: Panel, step: number): void {
  element.paused = true;
  player.seek(Math.max(0, step));
}

/** The controls that are always in sight. */
export function toolbar(panel: Panel, { step, furthest, seed }: Frame): unknown {
  const { element, player, settings, say, isMenuOpen = false } = panel, { speed, controls } = settings!;
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b), shown = player.goal ?? step;
  const spell = (value: number): string => value < Infinity ? `${value}` : "max";
  const timeline = html`
    <input part="timeline" type="range" aria-label=${say("Timeline")} max=${Math.max(furthest, shown)} .value=${shown}
      @pointerdown=${() => element.paused = true}
      @input=${({ target }: Event) => scrub(panel, +(target as HTMLInputElement).value)}>
  `;
  return controls.some((name) => !/none|counts|add|chart/.test(name))
    ? html`
      <div part="controls">
        ${[
          offers(panel, "timeline") && timeline,
          offers(panel, "play") && playButton(panel),
          offers(panel, "step") && button(panel, "Step back", () => scrub(panel, shown - 1)),
          offers(panel, "step") && button(panel, "Step forward", () => scrub(panel, step + 1)),
          offers(panel, "reset") && button(panel, "Reset", () => element.reset()),
          html`<p><b>${say("Step {}", step)}</b><span>${offers(panel, "seed") ? say("Seed {}", seed) : ""}</span></p>`,
          offers(panel, "speed") &&
          chooser(panel, "Speed", "speed", speeds.map(spell), spell(speed), (value) =>
            say(+value ? "{}/s" : value, value)),
          offers(panel, "clear", "tools", "zoom", "seed", "share", "export") &&
          button(panel, "More", () =>
            panel.revise({ isMenuOpen: !isMenuOpen, snippet: "" }), isMenuOpen),
        ].map((part) =>
          part || ""
        )}
      </div>
    `
    : "";
}

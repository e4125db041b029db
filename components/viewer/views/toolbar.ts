import { html, type TemplateResult } from "lit";
import type { Frame } from "../../../engine/session/protocol.ts";
import { button, chooser, present } from "./buttons.ts";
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

function speedChooser(panel: Panel): TemplateResult {
  const { speed } = panel.settings!, spell = (value: number): string => value < Infinity ? `${value}` : "max";
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b).map(spell);
  const describe = (value: string): string => panel.say(+value ? "{}/s" : value, value);
  return chooser(panel, "Speed", speeds, spell(speed), (value) => panel.element.speed = value, describe);
}

function track(panel: Panel, { step, furthest, seed }: Frame): TemplateResult {
  const { element, player, say } = panel, shown = player.goal ?? step;
  return html`
    <div class="track">
      <input part="timeline" type="range" aria-label=${say("Timeline")} ?hidden=${!offers(panel, "timeline")}
        max=${Math.max(furthest, shown)} .value=${shown} @pointerdown=${() => element.paused = true}
        @input=${({ target }: Event) => scrub(panel, +(target as HTMLInputElement).value)}>
      <p>
        <b>${say("Step {}", step)}</b>
        <small>${offers(panel, "seed") ? say("Seed {}", seed) : ""}</small>
      </p>
    </div>
  `;
}

/** The controls that are always in sight. */
export function toolbar(panel: Panel, frame: Frame): unknown {
  const { element, player, isMenuOpen = false } = panel;
  const hasMenu = offers(panel, "clear", "tools", "zoom", "seed", "share", "export");
  const toggleMenu = (): void => panel.revise({ isMenuOpen: !isMenuOpen, snippet: undefined });
  const parts = present(
    offers(panel, "play") && playButton(panel),
    offers(panel, "step") && button(panel, "Step back", () => scrub(panel, (player.goal ?? player.frame!.step) - 1)),
    offers(panel, "step") && button(panel, "Step forward", () => scrub(panel, player.frame!.step + 1)),
    offers(panel, "reset") && button(panel, "Reset", () => element.reset()),
    track(panel, frame),
    offers(panel, "speed") && speedChooser(panel),
    hasMenu && button(panel, "More", toggleMenu, isMenuOpen),
  );
  return (hasMenu || offers(panel, "play", "step", "reset", "speed", "timeline")) &&
    html`<div part="controls">${parts}</div>`;
}

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Frame, Mark } from "../../../engine/session/mod.ts";
import { MENU_CONTROLS, TOOLBAR_CONTROLS } from "../../../engine/text/mod.ts";
import { button, chooser, type Offers, present } from "./buttons.ts";
import type { Say } from "./labels.ts";

const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 200, 1000, Infinity];

export interface PlayValues {
  say: Say;
  /** Whether it is playing or seeking. */
  isMoving: boolean;
  onPlay(): void;
  onPause(): void;
}

export interface ToolbarValues extends PlayValues {
  frame: Frame;
  offers: Offers;
  /** The step that is shown, or that a seek is on its way to. */
  position: number;
  speed: number;
  isMenuOpen: boolean;
  /** The colour of a species' marks. */
  colorOf(species: string): string;
  /** The user has taken hold of the timeline. */
  onGrab(): void;
  onScrub(step: number): void;
  onStepBack(): void;
  onStepForward(): void;
  onReset(): void;
  onSpeed(speed: string): void;
  onToggleMenu(): void;
}

export function playButton({ say, isMoving, onPlay, onPause }: PlayValues): TemplateResult {
  return isMoving ? button(say, "Pause", onPause) : button(say, "Play", onPlay);
}

/** The controls that are always in sight. */
export function toolbar(values: ToolbarValues): unknown {
  const { say, offers } = values;
  const hasMenu = offers(...MENU_CONTROLS);
  if (!hasMenu && !offers(...TOOLBAR_CONTROLS)) return nothing;
  const parts = present(
    offers("play") && playButton(values),
    offers("step") && button(say, "Step back", values.onStepBack),
    offers("step") && button(say, "Step forward", values.onStepForward),
    offers("reset") && button(say, "Reset", values.onReset),
    track(values),
    offers("speed") && speedChooser(values),
    hasMenu && button(say, "More", values.onToggleMenu, { isExpanded: values.isMenuOpen }),
  );
  return html`<div part="controls">${parts}</div>`;
}

function track(values: ToolbarValues): TemplateResult {
  const { frame, say, offers, position, onGrab, onScrub } = values;
  const end = Math.max(frame.furthest, position);
  const scrub = ({ target }: Event): void => onScrub((target as HTMLInputElement).valueAsNumber);
  return html`
    <div class="track">
      <div class="rail" ?hidden=${!offers("timeline")}>
        <input part="timeline" type="range" aria-label=${say("Timeline")} max=${end} .value=${live(`${position}`)}
          @pointerdown=${onGrab} @input=${scrub}>
        <div class="marks" aria-hidden="true">${frame.marks.map((each) => mark(each, end, values))}</div>
      </div>
      <p>
        <b>${say("Step {}", frame.step)}</b>
        <small>${offers("seed") ? say("Seed {}", frame.seed) : ""}</small>
      </p>
    </div>
  `;
}

/** A cross above the rail for an extinction, and a pin below it for what the user did. */
function mark(
  { step, kind, name, value }: Mark,
  end: number,
  { say, colorOf, onScrub }: ToolbarValues,
): TemplateResult {
  const words = { extinction: say("{} died out", say(name)), input: say("Changed"), option: `${say(name)} ${value}` };
  const style = `left: ${step / (end || 1) * 100}%; color: ${kind === "extinction" ? colorOf(name) : "inherit"}`;
  const title = `${say("Step {}", step)}: ${words[kind]}`;
  return html`<i class=${kind} title=${title} .style=${style} @click=${() => onScrub(step)}></i>`;
}

function speedChooser({ say, speed, onSpeed }: ToolbarValues): TemplateResult {
  const spell = (value: number): string => value < Infinity ? `${value}` : "max";
  const values = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b).map(spell);
  const describe = (value: string): string => value === "max" ? say(value) : say("{}/s", value);
  return chooser(say, "Speed", { values, chosen: spell(speed), onChoose: onSpeed }, describe);
}

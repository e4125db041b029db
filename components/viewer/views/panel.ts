import type { RunRecord } from "../../../engine/mod.ts";
import type { ViewerSettings } from "../../../engine/text/mod.ts";
import type { Player } from "../controllers/player.ts";
import type { Viewer } from "../viewer.ts";
import type { Picture } from "../picture/picture.ts";

/** What the views and the gestures share with their element, and what it keeps from its users. */
export interface Panel {
  readonly element: Viewer;
  readonly player: Player;
  readonly picture: Picture;
  /** Missing until the attributes have once been right. */
  settings?: ViewerSettings;
  /** The world's name, and its kind of ground. */
  rules?: string;
  ground?: string;
  /** Whether it plays when it is on screen. */
  isOn?: boolean;
  /** Whether it has ever been on. */
  canMove?: boolean;
  isMenuOpen?: boolean;
  /** What a screen reader was last told. */
  notice?: string;
  /** Why the last request was refused, for a moment. */
  warning?: string;
  /** What was last shared, after a label that says whether it was copied. */
  snippet?: [label: string, text: string];
  /** The species that the heat map is narrowed to, if it names one. */
  heatOf?: string;
  /** A label in the page's language, with `value` in place of its `{}`. */
  say(label: string, value?: unknown): string;
  /** Changes some of the above, and shows the result. */
  revise(changes?: Partial<Panel>): void;
  pressSpace(): void;
  share(record: RunRecord): Shares | Promise<Shares>;
}

/** A run as text to paste, by its form: `link`, `tag` or `iframe`. */
export type Shares = Record<string, string>;

/** Whether `controls` asks for any of these. */
export function offers({ settings }: Panel, ...controls: string[]): boolean {
  return controls.some((name) => settings!.controls.includes(name));
}

/** Does what the user asked for. If that is refused, as when the world is full, `refused` hears why. */
export async function attempt(action: () => unknown, refused?: (error: Error) => void): Promise<void> {
  try {
    await action();
  } catch (error) {
    refused?.(error as Error);
  }
}

export function warn(panel: Panel, warning: string): void {
  panel.revise({ warning });
  setTimeout(() => panel.revise({ warning: "" }), 4000);
}

export function canvasOf({ element }: Panel): HTMLCanvasElement {
  return element.shadowRoot!.querySelector("canvas")!;
}

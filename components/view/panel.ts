import type { RunRecord } from "../../engine/mod.ts";
import type { ViewerSettings } from "../../engine/text/mod.ts";
import type { Player } from "../controllers/player.ts";
import type { Viewer } from "../viewer/viewer.ts";
import type { Picture } from "./picture.ts";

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
  /** The text that was last shared. */
  snippet?: string;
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

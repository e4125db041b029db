import type { Entry } from "../tree.ts";
import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import { moodle } from "./moodle.ts";
import type { Platform, Upload } from "./platform.ts";

export type { PlatformName, Upload } from "./platform.ts";

/** Canvas comes last, since its names are the easiest to mistake. */
const PLATFORMS = [moodle, blackboard, brightspace, canvas];

export interface Download {
  platform: Platform;
  uploads: Upload[];
}

/** The platform whose download these entries are, if any. */
export async function recognizeDownload(entries: Entry[]): Promise<Download | undefined> {
  for (const platform of PLATFORMS) {
    const uploads = await platform.recognize(entries);
    if (uploads.length) return { platform, uploads };
  }
}

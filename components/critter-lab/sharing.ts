import type { LabLink } from "../../engine/classroom/lab/mod.ts";
import type { Attributes } from "../../engine/text/mod.ts";
import type { Player } from "../viewer/mod.ts";
import { worldAttributes } from "./attributes.ts";
import type { Project } from "./project.ts";
import type { Build } from "./running/compiler.ts";
import { sameFiles } from "./work/files.ts";

/** What is shared always has the editor's code. It has the run as well if that is this code's. */
export async function contentsToShare(
  { workspace: { files }, exercise: { rules, checks, support }, world }: Project,
  running: Build | undefined,
  player: Player,
  attributes: Attributes,
): Promise<LabLink> {
  const hasRun = running && player.frame && sameFiles(running.files, files);
  const record = hasRun ? await player.record().catch(() => undefined) : undefined;
  const seeded = { ...attributes, seed: player.seed ?? attributes.seed };
  return { rules, files, checks, support, attributes: worldAttributes(seeded, world?.profile), record };
}

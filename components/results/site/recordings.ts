import { Failure } from "../../../engine/classroom/executor/mod.ts";
import type { Match } from "../../../engine/classroom/tournament/mod.ts";
import type { Recording } from "../../../engine/session/mod.ts";
import { type Game, recordingFile } from "../data.ts";
import { dataFile, type SiteFile } from "./page.ts";

/** How many matches are recorded at a time, which keeps several cores busy. */
const BATCH = 16;

export interface Wanted {
  match: Match;
  game: Game;
}

/** Records matches in order until one no longer fits in `bytes`, and marks the games of those that it keeps. */
export async function* recordAll(
  wanted: Wanted[],
  record: (match: Match) => Promise<Recording>,
  bytes = Infinity,
): AsyncGenerator<SiteFile> {
  let room = bytes;
  for (let first = 0; first < wanted.length && room > 0; first += BATCH) {
    const batch = wanted.slice(first, first + BATCH);
    const recordings = await Promise.all(batch.map(({ match }) => record(match).catch(skipFailure)));
    for (const [index, { game }] of batch.entries()) {
      if (!recordings[index]) continue;
      const file = dataFile(recordingFile(game), recordings[index]);
      room -= file.text.length;
      if (room < 0) return;
      game.isRecorded = true;
      yield file;
    }
  }
}

/** A match that cannot be recorded, as when its world is too large, keeps its result and cannot be watched. */
function skipFailure(error: unknown): undefined {
  if (!(error instanceof Failure)) throw error;
}

import { type Match, verdict } from "../../../engine/classroom/tournament/mod.ts";

/**
 * A league's matches in the order in which they deserve room on the site. Every entrant gets one before any gets
 * another. Each one's own order takes wins and other results in turn, against its best placed rivals first, and meets
 * every rival once before it meets any again. `ranks` are by entrant.
 */
export function* inOrderOfInterest(matches: Match[], ranks: number[]): Generator<Match> {
  const played = ranks.map((): Match[] => []);
  for (const match of matches) {
    if (match.outcome.forfeit) continue;
    for (const side of match.sides) played[side].push(match);
  }
  const queues = played.map((own, entrant) => wishesOf(entrant, own, ranks));
  const taken = new Set<Match>();
  for (let turn = 0; queues.some(({ length }) => turn < length); turn++) {
    for (const match of queues.flatMap((queue) => queue[turn] ?? [])) {
      if (taken.has(match)) continue;
      taken.add(match);
      yield match;
    }
  }
}

function wishesOf(entrant: number, matches: Match[], ranks: number[]): Match[] {
  const timesMet = new Map<string, number>();
  const wishes = matches.map((match) => {
    const seat = match.sides.indexOf(entrant);
    const rival = match.sides[1 - seat];
    const isWin = verdict(match.outcome, seat, 1 - seat) > 0;
    const repeat = timesMet.get(`${rival} ${isWin}`) ?? 0;
    timesMet.set(`${rival} ${isWin}`, repeat + 1);
    return { match, isWin, repeat, rank: ranks[rival] };
  }).sort((one, other) => one.repeat - other.repeat || one.rank - other.rank);
  const wins = wishes.filter(({ isWin }) => isWin);
  const others = wishes.filter(({ isWin }) => !isWin);
  return wishes.flatMap((_, turn) => [wins[turn], others[turn]]).filter(Boolean).map(({ match }) => match);
}

// The script of a tournament's results site: the standings, each submission's matches, and any match to watch.
import { render, type TemplateResult } from "lit";
import { loadEntrant, summary } from "./files.ts";
import { matchPage } from "./match.ts";
import { featured, overview } from "./overview.ts";
import { warning } from "./parts.ts";
import { currentRoute, type Route } from "./route.ts";
import { styles } from "./styles.ts";
import { submissionPage } from "./submission.ts";

const main = document.querySelector("main")!;
/** How far down each page was when the visitor left it. */
const scrolled = new Map<string, number>();
let shown: string | undefined;

async function pageFor({ submission, match = 0 }: Route): Promise<TemplateResult> {
  const { names, league, bracket, freeForAll } = summary;
  if (submission === undefined || !names.includes(submission)) {
    const game = submission === undefined && featured[match - 1];
    return game ? await matchPage(game, freeForAll?.includes(game) ? league : bracket.conditions) : overview();
  }
  const { games } = await loadEntrant(names.indexOf(submission));
  return games[match - 1] ? await matchPage(games[match - 1], league, submission) : submissionPage(submission, games);
}

async function show(): Promise<void> {
  const { hash } = location;
  if (shown !== undefined) scrolled.set(shown, scrollY);
  const page = await pageFor(currentRoute()).catch((error) => warning(error.message));
  if (hash !== location.hash) return;
  render(page, main);
  if (shown !== undefined) main.querySelector("h1")?.focus({ preventScroll: true });
  scrollTo(0, scrolled.get(shown = hash) ?? 0);
}

document.title = summary.title;
document.adoptedStyleSheets = [styles.styleSheet!];
history.scrollRestoration = "manual";
addEventListener("hashchange", show);
show();

// The script of a tournament's results site: the standings, each submission's matches, and the presenter.
import { render } from "lit";
import { CritterWorldElement } from "../critter-world/critter-world.ts";
import { define } from "../define.ts";
import { bracketStyles } from "./bracket.ts";
import { loadEntrant, summary } from "./files.ts";
import { canWatch, featuredGames } from "./games.ts";
import { matchPage } from "./pages/match.ts";
import { overviewPage } from "./pages/overview.ts";
import { type Page, warning } from "./pages/parts.ts";
import { StandingsTable } from "./pages/standings.ts";
import { pageStyles } from "./pages/styles.ts";
import { submissionPage } from "./pages/submission.ts";
import { PresentedMatch } from "./presenter/match.ts";
import { Presenter, presenterPage } from "./presenter/presenter.ts";
import { presenterStyles } from "./presenter/styles.ts";
import { currentRoute, followLink, type Route } from "./route.ts";

const main = document.querySelector("main")!;
/** How far down each page was when the visitor left it. */
const scrolled = new Map<string, number>();
let shownHash: string | undefined;

async function pageFor({ submission, match, present }: Route): Promise<Page> {
  if (present !== undefined) return presenterPage(present);
  const row = summary.standings.find(({ name }) => name === submission);
  const games = row?.entrant === undefined ? [] : (await loadEntrant(row.entrant)).games;
  const game = [...featuredGames, ...games].find(({ number }) => number === match);
  if (game && canWatch(game)) return await matchPage(game, row?.name);
  return row ? submissionPage(row, games) : overviewPage();
}

async function show(): Promise<void> {
  const { hash } = location;
  const isFirst = shownHash === undefined;
  if (!isFirst) scrolled.set(shownHash!, scrollY);
  const page = await pageFor(currentRoute()).catch((error: Error): Page => ({ content: warning(error.message) }));
  if (hash !== location.hash) return;
  shownHash = hash;
  document.title = page.title ? `${page.title} · ${summary.title}` : summary.title;
  render(page.content, main);
  if (!isFirst) main.querySelector("h1")?.focus({ preventScroll: true });
  scrollTo(0, scrolled.get(hash) ?? 0);
}

define("critter-world", CritterWorldElement);
define("results-standings", StandingsTable);
define("results-presenter", Presenter);
define("presented-match", PresentedMatch);
document.adoptedStyleSheets = [pageStyles, bracketStyles, presenterStyles].map(({ styleSheet }) => styleSheet!);
history.scrollRestoration = "manual";
main.addEventListener("click", followLink);
addEventListener("hashchange", show);
show();

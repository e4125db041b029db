import { html, LitElement, type TemplateResult } from "lit";
import { loadRecording } from "../files.ts";
import { type Page, warning } from "../pages/parts.ts";
import { linkTo } from "../route.ts";
import { PresentedMatch } from "./match.ts";
import { bracketScreen, championScreen, countdownScreen } from "./screens.ts";
import { type Slide, slides } from "./slides.ts";

/** The slide is in the address, so a reload goes on where the presentation was. */
export async function presenterPage(wanted: number): Promise<Page> {
  const index = Math.min(wanted, slides.length - 1);
  const screen = await screenOf(slides[index]).catch((error: Error) => warning(error.message));
  return {
    title: "Presenter",
    content: html`<results-presenter .index=${index} .screen=${screen}></results-presenter>`,
  };
}

async function screenOf(slide: Slide): Promise<unknown> {
  switch (slide.kind) {
    case "bracket":
      return bracketScreen(slide.decided);
    case "countdown":
      return countdownScreen(slide.from);
    case "champion":
      return championScreen(slide.entrants);
    case "match": {
      const { game, meeting } = slide;
      return new PresentedMatch(game, meeting, game.isRecorded ? await loadRecording(game) : undefined);
    }
  }
}

/** The frame around each screen, with the keys and buttons that move through the presentation. */
export class Presenter extends LitElement {
  static override properties = { index: { attribute: false }, screen: { attribute: false } };
  declare index: number;
  declare screen: unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("keydown", this.#press);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("keydown", this.#press);
    if (document.fullscreenElement) document.exitFullscreen();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    return html`
      <div class="screen" @click=${this.#next}>${this.screen}</div>
      <nav aria-label="Presentation">
        <button @click=${this.#back}>Back <kbd>←</kbd></button>
        <button @click=${this.#next}>Next <kbd>Space</kbd></button>
        <button @click=${this.#skip}>Skip tie <kbd>↓</kbd></button>
        <button @click=${this.#pause}>Pause <kbd>P</kbd></button>
        <button @click=${toggleFullScreen}>Full screen <kbd>F</kbd></button>
        <a href="#">All results</a>
      </nav>
    `;
  }

  protected override updated(): void {
    this.querySelector(".next")?.scrollIntoView({ block: "center" });
  }

  get #match(): PresentedMatch | undefined {
    return this.screen instanceof PresentedMatch ? this.screen : undefined;
  }

  /** A match that is still playing goes to its end first, so that no result is passed over. */
  #next(): void {
    if (this.#match?.isOver === false) this.#match.finish();
    else goTo(this.index + 1);
  }

  #back(): void {
    goTo(this.index - 1);
  }

  #skip(): void {
    goTo(slides.findIndex(({ kind }, index) => index > this.index && kind !== "match"));
  }

  #pause(): void {
    if (this.#match) this.#match.isPaused = !this.#match.isPaused;
  }

  readonly #press = (event: KeyboardEvent): void => {
    const pressesButton = [" ", "Enter"].includes(event.key) && (event.target as Element).closest("a, button");
    if (pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    // A presenter's clicker sends the page keys.
    const actions: [keys: string[], action: () => void][] = [
      [[" ", "Enter", "ArrowRight", "PageDown"], this.#next],
      [["ArrowLeft", "PageUp"], this.#back],
      [["ArrowDown"], this.#skip],
      [["p", "P"], this.#pause],
      [["f", "F"], toggleFullScreen],
    ];
    const [, action] = actions.find(([keys]) => keys.includes(event.key)) ?? [];
    if (!action) return;
    event.preventDefault();
    // A key that is held down must not race through the results.
    if (!event.repeat) action.call(this);
  };
}

function goTo(index: number): void {
  if (index in slides) location.hash = linkTo({ present: index });
}

function toggleFullScreen(): void {
  // Or Space would press this button again.
  (document.activeElement as HTMLElement).blur();
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

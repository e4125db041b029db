import type { Player } from "./controllers/player.ts";
import { rehearsalOf } from "./rehearsals.ts";
import { haveSameRecipe, type Setup } from "./setup.ts";

/** What an opener needs of its element. */
export interface OpenerHooks {
  /** What the attributes come to; nothing, while the world or the user's species are not known yet. */
  readSetup(): Setup | undefined;
  onMistake(error: Error): void;
  beforeOpening(): void;
  /** Whether its worlds run on the page's own thread. */
  runsInPage(): boolean;
}

/** Keeps the player on the run that the attributes ask for. */
export class Opener {
  /** What the attributes come to, or else what is wrong with them. */
  setup?: Setup;
  mistake?: Error;
  /** The setup of the run that the player has. */
  opened?: Setup;
  /** The opening that waits for a rehearsal. */
  #waiting?: { seed?: number | string };
  readonly #player: Player;
  readonly #hooks: OpenerHooks;

  constructor(player: Player, hooks: OpenerHooks) {
    this.#player = player;
    this.#hooks = hooks;
  }

  /** Whether a heavy replay waits for a call of `open`. */
  get awaitsConsent(): boolean {
    return this.setup?.isHeavy === true && !this.opened;
  }

  /** Whether a run waits for its rehearsal. */
  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  /** Reads the attributes, and begins a new run if they ask for another. `seed` serves where they give none. */
  refresh(seed?: number | string): void {
    this.#waiting = undefined;
    const setup = this.#read();
    if (!setup || haveSameRecipe(setup, this.opened)) return;
    if (!setup.isHeavy && !this.#waitForRehearsal(setup, seed)) return this.open(seed);
    this.opened = undefined;
    this.#player.close();
  }

  /** Opens at once what waits for a rehearsal, as a script is asking for it. */
  hurry(): void {
    if (this.#waiting) this.open(this.#waiting.seed);
  }

  open(seed?: number | string): void {
    this.#waiting = undefined;
    const { start, settings, contest, isSmall } = this.setup!;
    this.opened = this.setup;
    this.#hooks.beforeOpening();
    this.#player.needs = { details: isSmall };
    this.#player.open({ ...start, options: { seed, ...start.options } }, settings.startStep, contest);
  }

  #waitForRehearsal(setup: Setup, seed?: number | string): boolean {
    const waiting = { seed };
    const isAwaited = (): boolean => this.#waiting === waiting;
    const rehearsal = this.#hooks.runsInPage() ? rehearsalOf(setup, isAwaited) : undefined;
    this.#waiting = rehearsal && waiting;
    rehearsal?.then(() => isAwaited() && this.hurry());
    return rehearsal !== undefined;
  }

  #read(): Setup | undefined {
    try {
      const setup = this.#hooks.readSetup();
      if (!setup) return undefined;
      this.setup = setup;
      this.mistake = undefined;
      return setup;
    } catch (error) {
      const isNews = (error as Error).message !== this.mistake?.message;
      this.setup = undefined;
      this.mistake = error as Error;
      if (isNews) this.#hooks.onMistake(this.mistake);
    }
  }
}

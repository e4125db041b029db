import type { LitElement } from "lit";
import type { RunRecord } from "../../../engine/mod.ts";
import type { Frame } from "../../../engine/session/mod.ts";
import { MAX_ADDRESS, type ViewerSettings, VIEWS } from "../../../engine/text/mod.ts";
import type { Shares } from "../share.ts";
import type { Offers } from "../views/buttons.ts";
import type { Say } from "../views/labels.ts";
import type { MenuValues, Snippet } from "../views/menu.ts";
import type { Announcer } from "./announcer.ts";
import { attempt } from "./attempt.ts";
import { type Tools } from "./tools.ts";
import type { Painter } from "./painter.ts";
import type { Player } from "./player.ts";

/** What the menu works on. */
export interface MenuParts {
  host: LitElement & { tool: unknown; view: unknown; toCSV(): string };
  player: Player;
  painter: Painter;
  tools: Tools;
  announcer: Announcer;
  share(record: RunRecord): Shares | Promise<Shares>;
}

/** The state of the menu, and what its controls do. */
export class MenuActions {
  isOpen = false;
  /** The species that the heat map is narrowed to, or `all`. */
  heatOf = "all";
  readonly #parts: MenuParts;
  #snippet?: Snippet;
  /** A species that was added from the menu keeps its button while that is open, so that no other slides under the pointer. */
  readonly #added = new Set<string>();

  constructor(parts: MenuParts) {
    this.#parts = parts;
  }

  toggle(): void {
    this.isOpen = !this.isOpen;
    this.#snippet = undefined;
    this.#added.clear();
    this.#parts.host.requestUpdate();
  }

  addTen(species: string, say: Say): void {
    const { player, announcer } = this.#parts;
    attempt(() => player.change([["add", species, 10]]), () => announcer.warn(say("No room")));
  }

  values(frame: Frame, { tool, tools: toolNames, view }: ViewerSettings, say: Say, offers: Offers): MenuValues {
    const { host, player, painter, tools } = this.#parts;
    const listed = frame.standings.filter(({ isListed }) => isListed).map(({ name }) => name);
    const narrowHeat = (species: string): void => {
      this.heatOf = species;
      host.requestUpdate();
    };
    return {
      say,
      offers,
      isOpen: this.isOpen,
      tool: { values: toolNames, chosen: tool, onChoose: (value) => host.tool = value },
      view: { values: VIEWS, chosen: view, onChoose: (value) => host.view = value },
      heatOf: view === "heat" ? { values: ["all", ...listed], chosen: this.heatOf, onChoose: narrowHeat } : undefined,
      addable: frame.standings.map(({ name }) => name).filter((name) =>
        !listed.includes(name) || this.#added.has(name)
      ),
      snippet: this.#snippet,
      onZoom(factor): void {
        painter.picture.camera.zoomBy(factor, tools.spot);
        painter.invalidate();
      },
      onFullScreen: () => host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen(),
      onNextSeed: () => player.reseed(),
      onClear: () => player.change([["clear"]]),
      onCopy: (form) => attempt(() => this.#copy(form, say), ({ message }) => this.#parts.announcer.warn(message)),
      onSaveTable: () => save(new Blob([host.toCSV()]), frame, "csv"),
      onSavePicture: () => painter.canvas.toBlob((blob) => save(blob!, frame, "png")),
      onAdd: (species) => {
        this.#added.add(species);
        this.addTen(species, say);
      },
    };
  }

  async #copy(form: string, say: Say): Promise<void> {
    const { player, announcer, share } = this.#parts;
    const shares = await share(await player.record());
    const text = shares[form] ?? shares.link;
    if (text !== shares.tag && shares.link.length > MAX_ADDRESS) {
      throw new Error(say("Too long for a link; copy the tag"));
    }
    const offer = (isCopied: boolean): void => {
      this.#snippet = { text, isCopied };
      announcer.announce(say(isCopied ? "Copied" : "Copy this"));
    };
    offer(false);
    await attempt(() => navigator.clipboard.writeText(text).then(() => offer(true)));
  }
}

function save(blob: Blob, { profile, seed }: Frame, ending: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = `${profile.name}-${seed}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

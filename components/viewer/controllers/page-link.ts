import type { ReactiveController, ReactiveElement } from "lit";
import { type Attributes, kebab, WORLD_OPTIONS } from "../../../engine/text/mod.ts";
import { linkedReplay } from "../share.ts";

type Host = ReactiveElement & { paused: boolean };

/** Opens the run that a share link to this page holds for its host, until the page gives the host another world. */
export class PageLink implements ReactiveController {
  readonly #host: Host;
  #replay?: string;
  #hasLooked = false;
  /** The attributes that the linked run stands in for. */
  #replaced?: string;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#hasLooked) return;
    this.#hasLooked = true;
    this.#replay = linkedReplay(this.#host);
    if (!this.#replay) return;
    this.#host.paused = true;
    this.#host.requestUpdate("replay");
    requestAnimationFrame(() => this.#host.scrollIntoView());
  }

  amend(attributes: Attributes): Attributes {
    if (!this.#replay) return attributes;
    const given = JSON.stringify(WORLD_OPTIONS.map((name) => attributes[kebab(name)]));
    // While the page loads, its scripts may still be setting the element up.
    const isReplaced = given !== (this.#replaced ?? given) && document.readyState === "complete";
    this.#replaced = given;
    if (!isReplaced) return { ...attributes, "replay": this.#replay, "start-step": undefined };
    this.#replay = undefined;
    return attributes;
  }
}

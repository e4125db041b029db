import type { ReactiveController, ReactiveElement } from "lit";
import { REGISTERED } from "../registry.ts";

/** Has its host read `rules` again when a world is registered, and when the page has had its chance to register one. */
export class LateWorlds implements ReactiveController {
  readonly #readAgain: () => void;

  constructor(host: ReactiveElement) {
    this.#readAgain = () => host.requestUpdate("rules");
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener(REGISTERED, this.#readAgain);
    addEventListener("load", this.#readAgain);
    this.#readAgain();
  }

  hostDisconnected(): void {
    removeEventListener(REGISTERED, this.#readAgain);
    removeEventListener("load", this.#readAgain);
  }
}

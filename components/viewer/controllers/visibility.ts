import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Knows whether anyone can see its host, and updates the host when that changes. */
export class Visibility implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #update = (): void => this.#host.requestUpdate();
  #observer?: IntersectionObserver;
  #onScreen?: boolean;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  /** Undefined until the browser has first looked. */
  get seen(): boolean | undefined {
    return this.#host.isConnected && !document.hidden && this.#onScreen;
  }

  hostConnected(): void {
    this.#observer = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)!.isIntersecting;
      this.#update();
    });
    this.#observer.observe(this.#host);
    document.addEventListener("visibilitychange", this.#update);
  }

  hostDisconnected(): void {
    this.#observer!.disconnect();
    this.#onScreen = undefined;
    document.removeEventListener("visibilitychange", this.#update);
  }
}

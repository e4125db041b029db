import { all } from "./dom.ts";

const REST_MS = 1400;

interface WorldElement extends HTMLElement {
  readonly steps: number;
  readonly playing: boolean;
  play(): void;
  pause(): void;
  reset(): void;
}

/** Plays the scenes with `repeat=N` over and over: to step N or the end, then a rest, then the same run again. */
export function repeatScenes(): void {
  for (const stage of all("[data-repeat]")) {
    const [world] = all<WorldElement>("critter-world, zombie-city", stage);
    if (!world) continue;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const again = (): void => {
      world.pause();
      clearTimeout(timer);
      timer = setTimeout(() => {
        world.reset();
        world.play();
      }, REST_MS);
    };
    // Once the reader takes the controls, the scene is theirs.
    const taken = new AbortController();
    const { signal } = taken;
    const lastStep = Number(stage.dataset.repeat);
    const onStep = (): void => {
      if (world.steps >= lastStep) again();
    };
    world.addEventListener("world-step", onStep, { signal });
    world.addEventListener("world-end", again, { signal });
    for (const type of ["click", "focusin"]) stage.addEventListener(type, () => taken.abort(), { signal });
    signal.onabort = () => clearTimeout(timer);
  }
}

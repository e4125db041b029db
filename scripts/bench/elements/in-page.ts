// What runs in the browser. Each function is sent there as source, so it can use nothing from outside itself.
import type { CritterWorldElement } from "../../../components/index.ts";

/** Milliseconds for each of several rounds. */
export interface Timings {
  drawing: number[];
  stepAndDrawing: number[];
  bareLoop: number[];
}

/** Times the paused element in the page, and a bare `ImageData` loop over the same world. */
export async function timeDrawing(rounds: number): Promise<Timings> {
  const element = document.querySelector<CritterWorldElement>("body > *")!, request = requestAnimationFrame;
  const { raw: run, width, height } = element.world!, picture = element.shadowRoot!.querySelector("canvas")!;
  const timings: Timings = { drawing: [], stepAndDrawing: [], bareLoop: [] };
  // Reading a pixel makes the browser finish what it has put off.
  const finish = (canvas: HTMLCanvasElement): unknown => canvas.getContext("2d")!.getImageData(0, 0, 1, 1);
  let spent = 0;
  globalThis.requestAnimationFrame = (callback) =>
    request((time) => {
      const began = performance.now();
      callback(time);
      finish(picture);
      spent += performance.now() - began;
    });
  /** The command, the update of the controls, and the animation frame that follows. */
  const time = async (steps: number): Promise<number> => {
    const began = performance.now();
    await element.step(steps);
    await element.updateComplete;
    spent = performance.now() - began;
    await new Promise(request);
    return spent;
  };

  const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), { width, height }));
  const image = new ImageData(width, height), pixels = new Uint32Array(image.data.buffer);
  const colors = Uint32Array.from({ length: 32 }, (_, i) => 0xff000000 + i * 0x050709);
  const bareLoop = (): void => {
    const { ground, cells, kinds, length, description } = run, stride = width + 1;
    const first = (ground.length - stride * height) / 2;
    if (!description.ground) pixels.fill(colors[0]);
    for (let y = 0; description.ground && y < height; y++) {
      for (let x = 0, row = first + y * stride; x < width; x++) pixels[y * width + x] = colors[ground[row + x] & 9];
    }
    for (let slot = 0; slot < length; slot++) {
      const at = cells[slot] - first;
      if (at >= 0) pixels[at - (at / stride | 0)] = colors[16 + kinds[slot]];
    }
    canvas.getContext("2d")!.putImageData(image, 0, 0);
    finish(canvas);
  };

  while (rounds--) {
    timings.stepAndDrawing.push(await time(1));
    timings.drawing.push(await time(0));
    const began = performance.now();
    bareLoop();
    timings.bareLoop.push(performance.now() - began);
    await new Promise(request);
  }
  globalThis.requestAnimationFrame = request;
  return timings;
}

/** The longest that the page kept a message waiting: in opening a world, at full speed, and in seeks on and back. */
export async function timeLongestTasks(markup: string): Promise<number[]> {
  const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  const { port1, port2 } = new MessageChannel(), results = [];
  const element = (): CritterWorldElement => document.querySelector("body > *")!;
  let last = performance.now(), longest = 0;
  port1.onmessage = () => {
    longest = Math.max(longest, -last + (last = performance.now()));
    port2.postMessage(0);
  };
  port2.postMessage(0);
  for (
    const command of [
      () => document.body.innerHTML = markup,
      () => Object.assign(element(), { speed: "max", paused: false }),
      () => Object.assign(element(), { paused: true }).seek(1e6),
      () => element().seek(element().steps - 1),
    ]
  ) {
    longest = 0;
    command();
    await pause(1500);
    results.push(longest);
  }
  port1.close();
  return results;
}

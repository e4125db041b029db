// What runs in the browser. Each function is sent there as source, so it can use nothing from outside itself.
import type { CritterWorldElement } from "../../../components/index.ts";

/** What `watchFrames` leaves on the window. */
declare const frameCosts: number[];
declare const unwatchedFrame: () => Promise<number>;

/** From now on, notes the milliseconds of each animation frame that the page asks for, its controls' update included. */
export function watchFrames(): void {
  const request = requestAnimationFrame;
  const costs: number[] = [];
  Object.assign(globalThis, { frameCosts: costs, unwatchedFrame: () => new Promise((resolve) => request(resolve)) });
  globalThis.requestAnimationFrame = (callback) =>
    request(async (time) => {
      const element = document.querySelector<CritterWorldElement>("body > *")!;
      const began = performance.now();
      callback(time);
      await element.updateComplete;
      // Reading a pixel makes the browser finish what it has put off.
      element.shadowRoot!.querySelector("canvas")!.getContext("2d")!.getImageData(0, 0, 1, 1);
      costs.push(performance.now() - began);
    });
}

/** The milliseconds of each animation frame while the page is left alone for a time. */
export async function collectFrames(milliseconds: number): Promise<number[]> {
  frameCosts.length = 0;
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  return [...frameCosts];
}

/** Moves the paused element by `stride` steps in each round. Gives the milliseconds of each move and of its drawing. */
export async function timeMoves(rounds: number, stride: number): Promise<{ whole: number[]; drawing: number[] }> {
  const element = document.querySelector<CritterWorldElement>("body > *")!;
  const whole: number[] = [];
  const drawing: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const began = performance.now();
    await (stride > 0 ? element.step(stride) : element.seek(element.steps + stride));
    await element.updateComplete;
    const moving = performance.now() - began;
    frameCosts.length = 0;
    await unwatchedFrame();
    drawing.push(frameCosts.reduce((sum, cost) => sum + cost, 0));
    whole.push(moving + drawing[round]);
  }
  return { whole, drawing };
}

/** The longest that the page kept a message waiting: in opening a world, at full speed, and in seeks on and back. */
export async function timeLongestTasks(markup: string): Promise<number[]> {
  const { port1, port2 } = new MessageChannel();
  const element = (): CritterWorldElement => document.querySelector("body > *")!;
  const commands = [
    () => document.body.insertAdjacentHTML("beforeend", markup),
    () => Object.assign(element(), { speed: "max", paused: false }),
    () => Object.assign(element(), { paused: true }).seek(1e6),
    () => element().seek(element().steps - 1),
  ];
  const results: number[] = [];
  let last = performance.now();
  let longest = 0;
  port1.onmessage = () => {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
    port2.postMessage(0);
  };
  port2.postMessage(0);
  for (const command of commands) {
    longest = 0;
    command();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    results.push(longest);
  }
  port1.close();
  return results;
}

// Who can be timed on a model.
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../paths.ts";
import type { CaseOptions } from "./cases.ts";

/**
 * `copies` is the engine with users' own copies of the stock species, and `mixed` has first run the other worlds too.
 * The `earlier` ones are the same in the build that `BENCH_AGAINST` names.
 */
export type Peer = "engine" | "copies" | "mixed" | "plain" | "flocc" | "earlier" | "earlier copies";

export interface Model {
  readonly counts: Record<string, number>;
  step(): void;
}
export type Build = (options: CaseOptions) => Model;

/** Another checkout, already built, to measure side by side with this one. */
export const EARLIER: string | undefined = Deno.env.get("BENCH_AGAINST");

export async function loadPeer(peer: Peer, model: string): Promise<Build> {
  const name = model[0].toUpperCase() + model.slice(1);
  if (peer === "plain" || peer === "flocc") {
    const baseline = await import(`./baseline/${peer === "flocc" ? "flocc/" : ""}${model}.js`);
    return (options) => new baseline[name](options);
  }
  const checkout = peer.startsWith("earlier") ? resolve(EARLIER!) : root();
  const address = pathToFileURL(join(checkout, "dist", "engine.js")).href;
  const engine = await import(address);
  const World = engine[name] ?? (await import(`./baseline/own-${model}.js`))[`define${name}`](engine);
  if (!peer.endsWith("copies")) return (options) => new World(options);
  const { copySpecies } = await import("./copies.ts");
  const species = await copySpecies(model, address);
  return (options) => new World({ ...options, species });
}

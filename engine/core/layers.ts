import type { LayerDescription } from "./description.ts";
import { oneOf } from "./errors.ts";

export type LayerValues = Uint8Array | Uint16Array | Int32Array;

/** A layer within one run. `values` is by cell. */
export interface Layer {
  readonly name: string;
  readonly max: number;
  readonly values: LayerValues;
}

export function createLayers(descriptions: Readonly<Record<string, LayerDescription>>, cells: number): Layer[] {
  return Object.entries(descriptions).map(([name, { max }]) => {
    const Values = max < 2 ** 8 ? Uint8Array : max < 2 ** 16 ? Uint16Array : Int32Array;
    return { name, max, values: new Values(cells) };
  });
}

export function findLayer(layers: readonly Layer[], name: string): Layer {
  for (let i = 0; i < layers.length; i++) if (layers[i].name === name) return layers[i];
  return refuseLayer(layers, name);
}

function refuseLayer(layers: readonly Layer[], name: string): Layer {
  return layers[oneOf("layer", name, layers.map((layer) => layer.name), "a layer")];
}

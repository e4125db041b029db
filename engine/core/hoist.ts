// V8 checks an array's type at every use in a loop, unless it has seen the array used before the loop. These read one
// element, and return the array. There is one for each type, as each must meet only that.

export function hoistBytes(bytes: Uint8Array): Uint8Array {
  bytes[0];
  return bytes;
}

export function hoistInts(ints: Int32Array): Int32Array {
  ints[0];
  return ints;
}

export function hoistFloats(floats: Float64Array): Float64Array {
  floats[0];
  return floats;
}

export function hoistList<Item>(list: Item[]): Item[] {
  list[0];
  return list;
}

/** Sorts evenly spread numbers in linear time, and reuses its memory. */
export class Sorter {
  /** Write the numbers here, after `reserve`. */
  values: Float64Array = new Float64Array(0);
  #sorted: Float64Array = this.values;
  #starts: Int32Array = new Int32Array(0);

  /** Makes room for `count` numbers, and forgets those that it holds. */
  reserve(count: number): Float64Array {
    if (count > this.values.length) {
      const size = count + (count >> 3), buffer = new ArrayBuffer(size * 24 + 4);
      this.values = new Float64Array(buffer, 0, size);
      this.#sorted = new Float64Array(buffer, size * 8, size);
      this.#starts = new Int32Array(buffer, size * 16);
    }
    return this.values;
  }

  /** An array that starts with the first `count` values, each below `limit`, in rising order. */
  sort(count: number, limit: number): Float64Array {
    if (count < 2) return this.values;
    const values = this.values, sorted = this.#sorted, starts = this.#starts;
    const buckets = 2 * count, scale = (buckets - 1) / limit;
    let crowding = 0;
    for (let i = 0; i < buckets; i++) starts[i] = 0;
    for (let i = 0; i < count; i++) crowding |= starts[values[i] * scale | 0]++;
    // Insertion into crowded buckets would take quadratic time.
    if (crowding > 63) return values.subarray(0, count).sort();
    for (let i = 0, sum = 0; i < buckets; i++) starts[i] = sum = sum + starts[i] | 0;
    for (let i = 0; i < count; i++) sorted[--starts[values[i] * scale | 0]] = values[i];
    for (let i = 1; i < count; i++) {
      const value = sorted[i];
      if (sorted[i - 1] <= value) continue;
      let j = i;
      do sorted[j] = sorted[--j]; while (j > 0 && sorted[j - 1] > value);
      sorted[j] = value;
    }
    return sorted;
  }
}

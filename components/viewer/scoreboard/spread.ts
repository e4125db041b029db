/**
 * CSS lengths that put labels near these percentages, which are in rising order, yet `gap` pixels apart and between 0%
 * and 100%. The browser works them out, so they hold at whatever height the chart is given. Each is half way between
 * where the labels before it would push it and where those after it would.
 */
export function spread(percentages: number[], gap: number): string[] {
  const last = percentages.length - 1;
  return percentages.map((_, index) => {
    const pushes = percentages.map((other, at) => `${other.toFixed(1)}% + ${(index - at) * gap}px`);
    const between = `(max(${pushes.slice(0, index + 1)}) + min(${pushes.slice(index)})) / 2`;
    return `clamp(${index * gap}px, ${between}, 100% - ${(last - index) * gap}px)`;
  });
}

/** Whether building a world, one step of it, keeping its frame and drawing that are each a task's worth of work. */
export function isLarge(population: number, area: number): boolean {
  return population > 20_000 || area > 250_000;
}

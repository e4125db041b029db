// What a reload brings back. It lasts only as long as the tab, so students' work does not stay on a shared computer.

const PREFIX = "critter-world-staff-1 ";

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined; // Storage is blocked.
  }
}

/** Whether there was room for it. If not, no older value stays in its place. */
export function keep(key: string, value: unknown): boolean {
  try {
    sessionStorage.removeItem(PREFIX + key);
    if (value !== undefined) sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Does what the user asked for. If that is refused, as when a cell is taken, `refused` hears why. */
export async function attempt(action: () => unknown, refused?: (error: Error) => void): Promise<void> {
  try {
    await action();
  } catch (error) {
    refused?.(error as Error);
  }
}

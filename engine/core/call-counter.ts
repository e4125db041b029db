/** A turn's first few calls are told apart. Any further one simply counts as a repeat. */
const REMEMBERED = 16;

/** Notices when the rules make the same call again, as in a best of three, so that it can be given new draws. */
export class CallCounter {
  #turnId = -1;
  #pass = 0;
  #callsInTurn = 0;
  readonly #latest = new Int32Array(REMEMBERED);
  readonly #outsideTurns = new Map<string, number>();

  forget(): void {
    this.#turnId = -1;
    if (this.#outsideTurns.size) this.#outsideTurns.clear();
  }

  /** 0 for a call that is new in this agent's turn in this pass; otherwise a number that no earlier one got. */
  countInTurn(turnId: number, pass: number, call: number): number {
    if (turnId !== this.#turnId || pass !== this.#pass) this.#callsInTurn = 0;
    this.#turnId = turnId;
    this.#pass = pass;
    const earlier = this.#callsInTurn++;
    if (earlier >= REMEMBERED) return earlier;
    this.#latest[earlier] = call;
    for (let i = 0; i < earlier; i++) if (this.#latest[i] === call) return earlier;
    return 0;
  }

  /** How often this agent has had this call outside anyone's turn. */
  count(id: number, call: number): number {
    const key = `${id} ${call}`;
    const earlier = this.#outsideTurns.get(key) ?? 0;
    this.#outsideTurns.set(key, earlier + 1);
    return earlier;
  }
}

/** Registers an element, unless there is no DOM or another copy of the script has done so. */
export function define(tag: string, Class: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, Class);
}

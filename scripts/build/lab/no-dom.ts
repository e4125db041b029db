// As ../no-dom.ts, with what CodeMirror reads of a document as it loads.
export { HTMLElement } from "../no-dom.ts";
export const document = globalThis.document ?? { createTreeWalker() {}, documentElement: { style: {} } };

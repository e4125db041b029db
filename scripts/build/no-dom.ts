// Lit touches these two names as it loads. In its bundle they stand for the globals, so that it loads without a DOM.
export const HTMLElement = globalThis.HTMLElement ?? Object;
export const document = globalThis.document ?? { createTreeWalker() {} };

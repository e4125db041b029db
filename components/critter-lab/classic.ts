// The entry of the classic script.
import { fetchScript, java } from "./java/loader.ts";

export * from "./register.ts";

const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;
java.fetch = () => fetchScript(new URL("critter-lab-java.min.js", script?.src || document.baseURI).href, script?.nonce);

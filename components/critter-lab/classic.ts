// The entry of the classic script.
import { fetchScript, languageFiles } from "./running/languages.ts";

export * from "./register.ts";

const script = document.currentScript as HTMLScriptElement | null;

languageFiles.fetch = (name) => {
  const address = new URL(`critter-lab-${name}.min.js`, script?.src || document.baseURI);
  return fetchScript(address.href, script?.nonce);
};

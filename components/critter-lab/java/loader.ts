import { trusted } from "../trusted.ts";

type Java = typeof import("./mod.ts");

/** Java's part of the lab. The entry that is in use says how to `fetch` it. */
export const java: { fetch?: () => Promise<Java>; loaded?: Java } = {};

let loading: Promise<Java> | undefined;

/** Loads Java's part once. After a failure, the next call tries again. */
export function loadJava(): Promise<Java> {
  return loading ??= java.fetch!().then((module) => java.loaded = module, () => {
    loading = undefined;
    throw new Error("The Java compiler could not be loaded. Its file must lie beside the lab's script.");
  });
}

/** Fetches the classic script with a tag, as that works from `file://` and from any origin. */
export function fetchScript(address: string, nonce?: string): Promise<Java> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { nonce, onerror: reject });
    script.onload = () => resolve(Reflect.get(globalThis, "CritterLabJava"));
    script.src = trusted("createScriptURL", address);
    document.head.append(script);
  });
}

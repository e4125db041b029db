// The worker's entry. Users' code runs here and nowhere else.
import { lockDown } from "../../engine/classroom/sandbox/mod.ts";
import type { Message } from "./protocol.ts";
import { Stage } from "./stage.ts";

// The worker inherits the page's policy, which may require Trusted Types.
Reflect.get(globalThis, "trustedTypes")?.createPolicy("default", { createScript: (text: string) => text });
// Locking down replaces `eval` with one that refuses some harmless text.
const evaluate = eval;
// Where a policy forbids it, fail now, and not as if the code were at fault.
evaluate("");
lockDown();

addEventListener("message", ({ ports: [port] }: MessageEvent) => {
  const post = (message: Message): void => port.postMessage(message), stage = new Stage(post, evaluate);
  port.onmessage = ({ data }) => post({ kind: "outcome", ...stage.answer(data) });
  post({ kind: "outcome" });
}, { once: true });

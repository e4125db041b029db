// The sandbox's standard input and output: a line of JSON for each message. Both block, so that no promise or timer
// that a user's code may have left behind ever gets to run.
import type { Reply, Request } from "./protocol.ts";

const encoder = new TextEncoder();

export function* requests(): Generator<Request> {
  const buffer = new Uint8Array(1 << 16), decoder = new TextDecoder();
  let unfinished = "";
  for (let length; (length = Deno.stdin.readSync(buffer)) !== null;) {
    const lines = decoder.decode(buffer.subarray(0, length), { stream: true }).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    for (const line of lines) yield JSON.parse(line);
  }
}

export function reply(message: Reply): void {
  let bytes = encoder.encode(JSON.stringify(message) + "\n");
  while (bytes.length) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
}

import type { Program } from "../program.ts";

export function reword(message: string, _program: Program, who?: string, _method?: string, _line?: number): string {
  return who ? `${who} failed: ${message}` : message;
}

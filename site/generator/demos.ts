export function checkDemos(_html: string): { line: number; message: string }[] {
  return [];
}

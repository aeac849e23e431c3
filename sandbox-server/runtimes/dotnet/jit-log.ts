export function finalCode(log: string, _jitName: string): string | undefined {
  return log;
}

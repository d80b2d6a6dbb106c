const MILLISECONDS: Record<string, number> = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

/** Reads a number and its unit, such as `10m`. */
export function millisecondsOf(text: string): number {
  return Math.round(Number.parseFloat(text) * MILLISECONDS[text.replace(/[^a-z]/g, '')]);
}

/** Writes a length of time in the largest unit that divides it. */
export function durationText(milliseconds: number): string {
  const [unit, size] = Object.entries(MILLISECONDS).find(([, length]) => milliseconds % length === 0) ?? ['ms', 1];
  return `${milliseconds / size}${unit}`;
}

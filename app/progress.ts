export interface Progress {
  articles: number;
  words: number;
  /** From 0 to 1, where the total is known. */
  fraction?: number;
}

/** Keeps one line of progress up to date on a terminal while `work` runs. Elsewhere it writes nothing. */
export async function withProgress<Result>(read: () => Progress, work: () => Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return work();
  const started = performance.now();
  const timer = setInterval(
    () => process.stderr.write(`\r\x1b[K${progressLine(read(), (performance.now() - started) / 1000)}`),
    250,
  );
  try {
    return await work();
  } finally {
    clearInterval(timer);
    process.stderr.write('\r\x1b[K');
  }
}

export function progressLine({ articles, words, fraction }: Progress, seconds: number): string {
  const parts = [`${articles.toLocaleString('en')} articles`];
  if (words > 0) parts.push(`${Math.round(words / seconds).toLocaleString('en')} words a second`);
  if (fraction) {
    const left = Math.ceil((seconds * (1 - fraction)) / fraction);
    parts.push(`${Math.floor(fraction * 100)}%`, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')} left`);
  }
  return parts.join(' · ');
}

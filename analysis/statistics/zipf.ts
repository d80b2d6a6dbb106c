import type { Store } from '../../infra/clickhouse/store.ts';
import type { Freshness } from '../answer-cache.ts';
import { cachedAnswer } from '../answer-cache.ts';
import type { NgramKind } from './ngram-counts.ts';
import { countsOf } from './ngrams.ts';
import { VIEWS, viewRows } from './views.ts';
import type { Law, RankRun } from './zipf-fit.ts';
import { countAt, fitLaws } from './zipf-fit.ts';

type Run = RankRun & { types: number; total: number };

/** A row for each count, with the ranks that have it and what each fitted law predicts at the middle one. */
export async function rankFrequencies(
  store: Store,
  kind: NgramKind,
  freshness?: Freshness,
): Promise<(Run & { zipf: number; mandelbrot: number })[]> {
  const runs = await rankRuns(store, kind, freshness);
  if (runs.length === 0) return [];
  const { zipf, mandelbrot } = fitLaws(runs);
  return runs.map((run) => {
    const middle = (run.firstRank + run.lastRank) / 2;
    return { ...run, zipf: countAt(zipf, middle), mandelbrot: countAt(mandelbrot, middle) };
  });
}

/** A row for Zipf's law and one for Zipf–Mandelbrot. */
export async function zipfLaws(
  store: Store,
  kind: NgramKind,
  freshness?: Freshness,
): Promise<({ law: string; ranks: number; total: number } & Law)[]> {
  const runs = await rankRuns(store, kind, freshness);
  if (runs.length === 0) return [];
  const { lastRank: ranks, total } = runs[runs.length - 1];
  return Object.entries(fitLaws(runs)).map(([law, fit]) => ({ law, ...fit, ranks, total }));
}

/** Cached here, since a chart asks for the ranks and the laws together. */
async function rankRuns(store: Store, kind: NgramKind, freshness?: Freshness): Promise<Run[]> {
  async function count(): Promise<Run[]> {
    const { counts } = await countsOf(store, kind);
    const ranks = VIEWS.rank_frequencies.replace('FROM vocabulary', () => `FROM (${counts}) WHERE count > 0`);
    return viewRows(store, `SELECT * FROM (${ranks}) ORDER BY first_rank`, kind);
  }
  return cachedAnswer(store, ['rank runs', kind], count, freshness);
}

import type { Command } from 'commander';
import type { Freshness } from '../analysis/answer-cache.ts';
import type { Topic } from '../analysis/statistics/questions.ts';
import type { Context } from './context.ts';
import type { OutputFlags } from './output.ts';
import { addOutputOptions } from './output.ts';

export type StatisticFlags = OutputFlags & { exact?: boolean };
export type StatisticRow = Record<string, unknown>;

export function freshnessOf({ exact }: StatisticFlags): Freshness {
  return exact ? 'exact' : 'current';
}

/** The flags of a command whose answer is kept, beside those that select its part of the corpus. */
export function addStatisticOptions(command: Command): Command {
  return addOutputOptions(command).option('--exact', 'count afresh, using no kept answer');
}

export function addNgramKindOptions(command: Command): Command {
  return command
    .option('-n, --n <length>', 'the n-grams’ length, from 1 to 10 (default: 1)')
    .option('--roots', 'count roots instead of words')
    .option('--letters', 'count letters instead of words, with # for the space');
}

export async function askStatistic(context: Context, topic: Topic, flags: StatisticFlags): Promise<StatisticRow[]> {
  const [{ STATISTICS }, store] = await Promise.all([import('../analysis/statistics/questions.ts'), context.store()]);
  return (await STATISTICS[topic](store, flags, freshnessOf(flags))) as StatisticRow[];
}

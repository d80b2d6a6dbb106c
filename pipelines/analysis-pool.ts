import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { KafkaRecord } from '../infra/kafka/broker.ts';
import type { AnalysedArticle, Message, RawArticle } from '../schemas/messages.ts';
import { packageFile } from '../schemas/package-file.ts';
import type { Recipe } from '../schemas/recipe.ts';
import type { RelayTask } from './analysis-thread.ts';
import { handedOver, movable } from './movable.ts';

export type Analyse = (messages: Message<RawArticle>[], recipe: Recipe) => Promise<Message<AnalysedArticle>[]>;

export interface AnalysisPool {
  analyse: Analyse;
  relay(task: RelayTask, recipe: Recipe): Promise<KafkaRecord[]>;
  close(): Promise<void>;
}

/** Runs the first two stages on worker threads, started at first use. The default leaves half the cores to ClickHouse. */
export function createAnalysisPool(threads = Math.min(Math.ceil(availableParallelism() / 2), 4)): AnalysisPool {
  let pool: Piscina | undefined;
  function run<Result>(
    name: 'analyseAndMove' | 'relayAndMove',
    task: object,
    recipe: Recipe,
    memory: ArrayBuffer[] = [],
  ): Promise<Result> {
    pool ??= new Piscina({
      filename: packageFile('dist/pipelines/analysis-thread.js'),
      name,
      minThreads: threads,
      maxThreads: threads,
      // Callers bound their own read-ahead. Posted at once, it waits in order and outside the heap, which spares the collector.
      concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER,
      atomics: 'disabled',
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
    });
    return pool.run(handedOver({ ...task, recipe: JSON.stringify(recipe) }, memory), { name });
  }
  return {
    analyse: (messages, recipe) => run('analyseAndMove', { messages }, recipe),
    relay(task, recipe) {
      const { items: deliveries, memory } = movable(task.deliveries);
      return run('relayAndMove', { ...task, deliveries }, recipe, [memory]);
    },
    close: async () => pool?.destroy(),
  };
}

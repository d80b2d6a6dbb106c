import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import type { KafkaRecord } from '../infra/kafka/broker.ts';
import type { AnalysedArticle, Message, RawArticle } from '../schemas/messages.ts';
import { packageFile } from '../schemas/package-file.ts';
import type { Recipe } from '../schemas/recipe.ts';
import type { RelayTask } from './analysis-thread.ts';

export type Analyse = (messages: Message<RawArticle>[], recipe: Recipe) => Promise<Message<AnalysedArticle>[]>;

export interface AnalysisPool {
  analyse: Analyse;
  relay(task: RelayTask, recipe: Recipe): Promise<KafkaRecord[]>;
  close(): Promise<void>;
}

/** The next task is already in the thread when one ends, however busy the main thread is. */
const TASKS_A_THREAD = 3;

/** Runs the first two stages on worker threads, started at first use. The default leaves half the cores to ClickHouse. */
export function createAnalysisPool(threads = Math.min(Math.ceil(availableParallelism() / 2), 4)): AnalysisPool {
  let pool: Piscina | undefined;
  // Tasks wait here, in order: Piscina's own queue can pass over an early task until it is empty.
  const inTurn = pLimit(threads * TASKS_A_THREAD);
  function run<Result>(name: 'analyseAndMove' | 'relay', task: object, recipe: Recipe): Promise<Result> {
    pool ??= new Piscina({
      filename: packageFile('dist/pipelines/analysis-thread.js'),
      name,
      minThreads: 1,
      maxThreads: threads,
      idleTimeout: 60_000,
      concurrentTasksPerWorker: TASKS_A_THREAD,
      atomics: 'disabled',
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
    });
    const started = pool;
    return inTurn(() => started.run({ ...task, recipe: JSON.stringify(recipe) }, { name }));
  }
  return {
    analyse: (messages, recipe) => run('analyseAndMove', { messages }, recipe),
    relay: (task, recipe) => run('relay', task, recipe),
    close: async () => pool?.destroy(),
  };
}

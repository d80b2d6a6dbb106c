import { existsSync } from 'node:fs';
import { isOutage } from '../infra/clickhouse/faults.ts';
import type { Broker } from '../infra/kafka/broker.ts';
import type { Log } from '../infra/log.ts';
import { createRetry } from '../infra/retry.ts';
import { createAnalysisPool } from '../pipelines/analysis-pool.ts';
import { NgramWriter } from '../pipelines/ngrams.ts';
import type { Send } from '../pipelines/pipeline.ts';
import { createIntake, embeddedPipeline } from '../pipelines/pipeline.ts';
import type { Intake } from '../schemas/article.ts';
import type { Recipe } from '../schemas/recipe.ts';
import { fingerprintOf } from '../schemas/recipe.ts';
import type { Settings } from '../schemas/settings/settings.ts';
import type { Context } from './context.ts';
import { wantedRecipe } from './open-store.ts';

export interface Wiring {
  send: Send;
  intake: Intake;
}

/** How long a command that someone is waiting for rides out an outage. Services wait for ever. */
const PATIENCE_SECONDS = 60;

/** The way into the pipeline for a command that runs and ends. */
export async function wireCommand(context: Context): Promise<Wiring> {
  const send = await (context.settings.kafka.brokers ? throughKafka(context) : inThisProcess(context));
  return { send, intake: createIntake(send, context.settings.language) };
}

async function inThisProcess(context: Context): Promise<Send> {
  const { settings, log, tally } = context;
  const pool = createAnalysisPool(settings.threads);
  context.onClose(pool.close);
  // The thread starts and loads its lexicon while the store opens. A store that is yet to be made will have the recipe
  // of the settings, so then the analysis need not wait for its migrations either.
  const wanted = wantedRecipe(settings);
  pool.analyse([], wanted).catch(() => {});
  const isNew = !settings.clickhouse.url && !existsSync(settings.data);
  const store = context.store();
  store.catch(() => {});
  const recipe = isNew ? wanted : (await context.opened()).recipe;
  warnOfUnappliedSettings(settings, recipe, log);
  const retry = createRetry({ log, seconds: PATIENCE_SECONDS, worthRetrying: isOutage });
  const onWritten = tally.record.bind(tally);
  return embeddedPipeline(pool, new NgramWriter({ store, recipe, retry, analyse: pool.analyse, onWritten }));
}

export async function openBroker(
  context: Context,
  retry = createRetry({ log: context.log, seconds: PATIENCE_SECONDS }),
): Promise<Broker> {
  const broker = (await import('../infra/kafka/broker.ts')).connectBroker(context.settings.kafka, context.log, retry);
  context.onClose(() => broker.close());
  return broker;
}

async function throughKafka(context: Context): Promise<Send> {
  const { tally } = context;
  const [{ kafkaPipeline }, broker] = await Promise.all([import('../pipelines/kafka.ts'), openBroker(context)]);
  return kafkaPipeline(broker, (messages) => {
    for (const message of messages) message.kind === 'rejected' ? tally.reject(message) : tally.count('sent');
  });
}

export function warnOfUnappliedSettings(settings: Settings, recipe: Recipe, log: Log): void {
  if (fingerprintOf({ ...wantedRecipe(settings, recipe), version: recipe.version }) === fingerprintOf(recipe)) return;
  log.warn(
    'The aliases, roots or names in the settings differ from those this store was analysed with. `derlem rebuild` applies them.',
  );
}

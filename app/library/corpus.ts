// `import … from 'derlem/corpus'`: a store, and the questions that the commands put to it.
import type { z } from 'zod';
import { createLog } from '../../infra/log.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { settingsSchema } from '../../schemas/settings/settings.ts';
import { Context } from '../context.ts';
import { secretsOf } from '../settings.ts';

export { identify, identifySchema } from '../../analysis/authorship/identify.ts';
export { authorProfile, profileSchema } from '../../analysis/authorship/profile.ts';
export { collocations, collocationsSchema } from '../../analysis/concordance/collocations.ts';
export { keywords, keywordsSchema } from '../../analysis/concordance/keywords.ts';
export { concordance, concordanceSchema } from '../../analysis/concordance/kwic.ts';
export { trend, trendSchema } from '../../analysis/concordance/trend.ts';
export { mostMentioned, rankingSchema } from '../../analysis/people/ranking.ts';
export { searchSchema } from '../../analysis/search/options.ts';
export { search } from '../../analysis/search/search.ts';
export { STATISTICS } from '../../analysis/statistics/questions.ts';
export { readArticles } from '../../crawlers/files/read.ts';
export type { Store } from '../../infra/clickhouse/store.ts';
export type { Article, Intake, Reading } from '../../schemas/article.ts';

export type Corpus = Pick<Context, 'store' | 'intake' | 'close'> & AsyncDisposable;

/** Takes the settings of derlem.yaml as an object. The database is loaded at the first call of `store` or `intake`. */
export function openCorpus(options: z.input<typeof settingsSchema> = {}): Corpus {
  const settings = parseOrRefuse(settingsSchema, options, 'settings');
  const context = new Context(
    settings,
    createLog({ level: settings.logLevel, format: settings.logFormat ?? 'text', secrets: secretsOf(settings) }),
  );
  return Object.assign(context, { [Symbol.asyncDispose]: () => context.close() });
}

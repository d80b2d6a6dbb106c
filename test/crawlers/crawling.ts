import { openCorpus, silentLog } from '../support/corpus.ts';
import { quickSettings, toLoopback } from '../support/site.ts';

/** A store, and the options of a crawler that fills it. Tests with a site of their own each can share one. */
export async function openCrawledCorpus() {
  const corpus = await openCorpus();
  const optionsWith = (settings, others = {}) => ({
    store: corpus.store,
    intake: corpus.intake,
    settings: quickSettings(settings),
    log: silentLog,
    resolve: toLoopback,
    ...others,
  });
  return { ...corpus, optionsWith };
}

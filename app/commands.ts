import { register as analyse } from './commands/analyse.ts';
import { register as annotate } from './commands/annotate.ts';
import { register as boilerplate } from './commands/boilerplate.ts';
import { register as collocations } from './commands/collocations.ts';
import { register as corrections } from './commands/corrections.ts';
import { register as crawl } from './commands/crawl.ts';
import { register as deadLetters } from './commands/dead-letters.ts';
import { register as duplicates } from './commands/duplicates.ts';
import { register as evaluate } from './commands/evaluate.ts';
import { register as exporting } from './commands/export.ts';
import { register as extract } from './commands/extract.ts';
import { register as identify } from './commands/identify.ts';
import { register as ingest } from './commands/ingest.ts';
import { register as keywords } from './commands/keywords.ts';
import { register as kwic } from './commands/kwic.ts';
import { register as maintain } from './commands/maintain.ts';
import { register as ngrams } from './commands/ngrams.ts';
import { register as people } from './commands/people.ts';
import { register as profiles } from './commands/profiles.ts';
import { register as remove } from './commands/remove.ts';
import { register as run } from './commands/run.ts';
import { register as search } from './commands/search.ts';
import { register as sources } from './commands/sources.ts';
import { register as sql } from './commands/sql.ts';
import { register as stats } from './commands/stats.ts';
import { register as status } from './commands/status.ts';
import { register as stoplist } from './commands/stoplist.ts';
import { register as trend } from './commands/trend.ts';

/** By their headings in the help. Each adds its commands to the program, and loads what they need only when one runs. */
export const COMMANDS = {
  'Articles in and out:': [ingest, crawl, sources, remove, exporting, duplicates, boilerplate, corrections],
  'Questions:': [stats, ngrams, kwic, collocations, keywords, trend, search, stoplist, people, sql],
  'Authorship:': [profiles, identify, evaluate],
  'Text, without a store:': [extract, annotate, analyse],
  'Running and upkeep:': [run, status, deadLetters, maintain],
};

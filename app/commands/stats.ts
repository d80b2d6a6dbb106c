import type { Command } from 'commander';
import type { Topic } from '../../analysis/statistics/questions.ts';
import { action } from '../action.ts';
import { cell, printRows } from '../output.ts';
import { addSelectionOptions } from '../selection-options.ts';
import type { StatisticRow as Row, StatisticFlags } from '../statistic-options.ts';
import { addNgramKindOptions, addStatisticOptions, askStatistic } from '../statistic-options.ts';

interface Presentation {
  description: string;
  addOptions?: (command: Command) => Command;
  /** Rearranges the rows for people. JSON and CSV always get them whole. */
  table?: (rows: Row[]) => Row[];
  /** What a reader of these rows must know, if anything. */
  caution?: (rows: Row[]) => string | undefined;
}

const TABLE_ROWS = 60;
const TABLE_POSITIONS = 26;
const AUTHOR_COLUMNS = {
  author: 'author',
  articles: 'articles',
  words: 'words',
  distinctWords: 'distinct',
  hapaxes: 'hapaxes',
  articleTypeTokenRatio: 'type/token',
  articleHapaxRatio: 'hapax ratio',
  articleWordEntropy: 'entropy',
  meanWordLength: 'word',
  meanSentenceLength: 'sentence',
  wordsPerComma: 'words/comma',
};

const TOPICS: Record<Exclude<Topic, 'ngrams'>, Presentation> = {
  summary: {
    description: 'articles, words, vocabulary, mean lengths and punctuation',
    table: figures,
    caution([row]) {
      if (!row?.boilerplateWords) return undefined;
      return `${cell(row.boilerplateWords)} of these words are in sentences that repeat across many articles, as adverts and footers do, and they skew every count. \`derlem boilerplate\` lists them and can drop them.`;
    },
  },
  authors: {
    description: 'the summary of each author (all its columns with --json or --csv)',
    table: (rows) =>
      rows.map((row) => Object.fromEntries(Object.entries(AUTHOR_COLUMNS).map(([name, title]) => [title, row[name]]))),
  },
  'type-token': { description: 'the standardised type/token ratio, for chunks of 10 to 5,000 words' },
  growth: { description: 'distinct words after each hundredth of the corpus' },
  'word-lengths': { description: 'how many words have each length' },
  'sentence-lengths': { description: 'how many sentences have each number of words' },
  letters: { description: 'letter frequencies, with # for the space' },
  'letter-summary': { description: 'vowel and consonant shares, and the index of coincidence', table: figures },
  bigrams: {
    description: 'the matrix of letter pairs for each million: rows are first letters, columns second',
    table: (rows) => matrix(rows, 'first', 'second', (share) => Math.round(share * 1e6)),
  },
  positions: {
    description: 'per cent of each letter (columns) at each position in a word (rows)',
    table: (rows) =>
      matrix(rows, 'position', 'letter', (share) => (share * 100).toFixed(1).padStart(5)).slice(0, TABLE_POSITIONS),
  },
  edges: { description: 'the first and last letters of words' },
  patterns: {
    description: `the ${TABLE_ROWS} commonest consonant and vowel patterns (all with --json or --csv)`,
    table: (rows) => rows.slice(0, TABLE_ROWS),
  },
  entropy: {
    description: 'letter entropy, redundancy, perplexity, unicity distance, and observed against possible n-grams',
    addOptions: (command) => command.option('--max-n <length>', 'the longest n-grams, up to 100 (default: 3)'),
    caution(rows) {
      const first = rows.find((row) => row.limitedByCorpus);
      if (!first) return undefined;
      return `From n = ${first.n} on, over 5% of the n-grams in this text stand only once, so the size of the corpus, not the language, sets these values.`;
    },
  },
  ranks: {
    description: 'rank-frequency data with both fitted laws (a sample; all with --json or --csv)',
    addOptions: addNgramKindOptions,
    table: (rows) => rows.filter((row, i) => i === 0 || decadeStep(row) > decadeStep(rows[i - 1])),
  },
  zipf: { description: 'the fitted Zipf and Zipf-Mandelbrot parameters', addOptions: addNgramKindOptions },
};

export function register(program: Command): void {
  const stats = program.command('stats').description('statistics of the corpus, or of an author, source or period');
  for (const [topic, { description, addOptions, table, caution }] of Object.entries(TOPICS)) {
    const command = stats.command(topic).description(description);
    addStatisticOptions(addSelectionOptions(addOptions?.(command) ?? command)).action(
      action(async (context, flags: StatisticFlags) => {
        const rows = await askStatistic(context, topic as Topic, flags);
        await printRows(table && !flags.json && !flags.csv ? table(rows) : rows, flags);
        const warning = caution?.(rows);
        if (warning) context.log.warn(warning);
      }),
    );
  }
}

/** One wide row as a list of named figures. */
function figures([row = {}]: Row[]): Row[] {
  return Object.entries(row).map(([name, value]) => ({
    figure: name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
    value: cell(value).padStart(12),
  }));
}

function matrix(rows: Row[], down: string, across: string, shown: (share: number) => unknown): Row[] {
  const inOrder = new Intl.Collator(rows.some((row) => String(row[across]) >= 'а') ? 'uk' : 'tr').compare;
  const columns = [...new Set(rows.map((row) => String(row[across])))].sort(inOrder);
  const lines = new Map<unknown, Row>();
  for (const row of rows) {
    const line = lines.get(row[down]) ?? { [down]: row[down], ...Object.fromEntries(columns.map((c) => [c, null])) };
    line[String(row[across])] = shown(Number(row.share));
    lines.set(row[down], line);
  }
  return [...lines.values()];
}

/** Ten steps to each tenfold rise in rank. */
function decadeStep({ lastRank }: Row): number {
  return Math.floor(10 * Math.log10(Number(lastRank)));
}

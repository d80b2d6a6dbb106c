import { z } from 'zod';
import type { FrequencyList } from '../analysis/concordance/keywords.ts';
import { openText } from '../crawlers/files/input.ts';
import { readTable } from '../crawlers/files/table.ts';
import { lowerCase } from '../language/casing.ts';
import { normalise } from '../language/normalise.ts';
import type { Language } from '../schemas/article.ts';
import { UsageError } from '../schemas/errors.ts';
import { parseOrRefuse } from '../schemas/parse.ts';

const WORD_HEADER = /^(?:word|ngram|root|lemma|term|item|type|kel[iİı]me|sözcük|kök|слово)$/iu;
const COUNT_HEADER = /^(?:count|frequency|freq|s[ıI]kl[ıI]k|frekans|say[ıI]|adet|частота)$/iu;
const NGRAMS_HEADER = 'ngram,count,total,probability';
const TOTAL_ROW = /^(?:(?:grand |genel )?(?:total|toplam)|sum|разом|усього)$/;
/** A whole number, perhaps in groups of three digits or with a spreadsheet's zero decimals. */
const COUNT = /^([1-9]\d{0,2}(?:[.,'\s]\d{3})+|\d+)(?:[.,]0{1,2})?$/;
/** A reference list for names is stored with the corpus and sent to every thread. */
const MOST_REFERENCE_WORDS = 1_000_000;

/** Which cells of a row hold the word and its count, and whether the row that showed it only names them. */
interface Layout {
  word: number;
  count: number;
  named: boolean;
  /** The column in which `derlem ngrams` repeats its corpus's size. */
  size?: number;
}

/**
 * Reads words and their counts: a table with a header, or rows of `word count`, `count word` or `rank word count`.
 * Spellings that the corpus takes for one word are added up. `size` is that of the list's corpus, if the list is cut short.
 */
export async function readFrequencyList(path: string, language: Language, size?: string): Promise<FrequencyList> {
  const counts = new Map<string, number>();
  let total = 0;
  let statedSize: string | undefined;
  let layout: Layout | undefined;
  const opensList = (cells: string[]): boolean => layoutOf(fieldsOf(cells)) !== undefined;
  for await (const rows of readTable(openText(path), opensList, 'a word and its count')) {
    for (const row of rows) {
      if ('fault' in row) throw new UsageError(`${path}:${row.number}: ${row.fault}`);
      const fields = fieldsOf(row.cells);
      if (!layout) {
        layout = layoutOf(fields);
        if (!layout || layout.named) continue;
      }
      const digits = COUNT.exec(fields[layout.count] ?? '')?.[1];
      if (
        digits === undefined ||
        !fields[layout.word] ||
        (!layout.named && fields.slice(Math.max(layout.word, layout.count) + 1).some(Boolean))
      )
        throw new UsageError(`${path}:${row.number}: "${fields.join(' ')}" is not a word and a whole number.`);
      const word = lowerCase(normalise(fields[layout.word], language), language);
      const count = Number(digits.replace(/\D/g, ''));
      if (TOTAL_ROW.test(word) && count === total) continue;
      counts.set(word, (counts.get(word) ?? 0) + count);
      total += count;
      if (layout.size) statedSize ??= fields[layout.size].replace(/\D/g, '');
    }
  }
  if (total === 0) throw new UsageError(`${path} holds no word with a count.`);
  const sizeSchema = z.coerce.number().int().min(total, `it is less than the sum of the list's counts, ${total}`);
  return { counts, size: parseOrRefuse(sizeSchema, size ?? statedSize ?? total, '--list-size') };
}

/** The counts of the `names.reference` setting. */
export async function readNameReference(path: string): Promise<Record<string, number>> {
  const { counts } = await readFrequencyList(path, 'tr');
  if (counts.size > MOST_REFERENCE_WORDS) {
    throw new UsageError(`${path} has over ${MOST_REFERENCE_WORDS} words; keep the commonest.`);
  }
  return Object.fromEntries([...counts].filter(([, count]) => count > 0));
}

/** A row with no other separator is split at its spaces. */
function fieldsOf(cells: string[]): string[] {
  return cells.length === 1 ? cells[0].trim().split(/\s+/) : cells.map((cell) => cell.trim());
}

function layoutOf(fields: string[]): Layout | undefined {
  const word = fields.findIndex((field) => WORD_HEADER.test(field));
  const count = fields.findIndex((field) => COUNT_HEADER.test(field));
  if (word >= 0 && count >= 0)
    return { word, count, named: true, size: fields.join() === NGRAMS_HEADER ? 2 : undefined };
  const shape = fields.map((field) => (COUNT.test(field) ? 'n' : /^[^\s,;|]+$/.test(field) ? 'w' : '?')).join('');
  return /^(?:wn|nwn?)$/.test(shape)
    ? { word: shape.indexOf('w'), count: shape.lastIndexOf('n'), named: false }
    : undefined;
}

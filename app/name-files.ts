import { resolve } from 'node:path';
import { z } from 'zod';
import { openText } from '../crawlers/files/input.ts';
import { readLines } from '../crawlers/files/lines.ts';
import { readTable } from '../crawlers/files/table.ts';
import { fromEnamex } from '../language/names/enamex.ts';
import { GiveUpError, messageOf, UsageError } from '../schemas/errors.ts';
import type { LabelledText } from '../schemas/mention.ts';
import { parseOrRefuse } from '../schemas/parse.ts';

/** The list is stored with the corpus and sent to every thread. */
const MOST_REFERENCE_WORDS = 1_000_000;
const LONGEST_TAGGED_TEXT = 16 << 20;
const COUNT = /^(\d{1,3}(?:[.,\s]\d{3})+|\d+)(?:[.,]00?)?$/;
const COUNT_HEADING = /^\s*(?:count|freq|frequency|frekans|s[ıi]kl[ıi]k|say[ıi]|adet)\s*$/i;

const spans = z.array(
  z.object({ start: z.int().min(0), end: z.int().min(0), type: z.string().trim().default('PERSON') }),
);
const labelledRecord = z.object({ text: z.string(), entities: spans.optional(), persons: spans.optional() });

type Reject = (rejection: { origin: string; reason: string }) => void;

/** Reads JSON Lines of `{text, entities}` or `{text, persons}`, or ENAMEX text whose articles blank lines part. */
export async function* readLabelledTexts(path: string, reject: Reject): AsyncIterable<LabelledText> {
  for await (const { number, text, json } of recordsOf(path, reject)) {
    try {
      yield json ? labelledOf(JSON.parse(text)) : fromEnamex(text);
    } catch (error) {
      reject({ origin: `${path}:${number}`, reason: messageOf(error) });
    }
  }
}

async function* recordsOf(
  path: string,
  reject: Reject,
): AsyncIterable<{ number: number; text: string; json: boolean }> {
  let tagged = { number: 0, text: '', json: false };
  let previous = 0;
  for await (const lines of readLines(openText(path))) {
    for (const line of lines) {
      if ('fault' in line) reject({ origin: `${path}:${line.number}`, reason: line.fault });
      else {
        const json = line.text.trimStart().startsWith('{');
        if (json) yield { number: line.number, text: line.text, json };
        else if (tagged.text && line.number === previous + 1 && !/^\s*<DOC\b/i.test(line.text))
          tagged.text += `\n${line.text}`;
        else {
          if (tagged.text) yield tagged;
          tagged = { number: line.number, text: line.text, json };
        }
      }
      if (tagged.text.length > LONGEST_TAGGED_TEXT)
        throw new GiveUpError(`${path}:${tagged.number}: the article is too long. Put a blank line between articles.`);
      previous = line.number;
    }
  }
  if (tagged.text) yield tagged;
}

function labelledOf(record: unknown): LabelledText {
  const { text, entities, persons = entities } = parseOrRefuse(labelledRecord, record, 'record');
  if (persons === undefined) throw new Error('the record has neither `entities` nor `persons`');
  const stray = persons.find(({ start, end }) => start >= end || end > text.length);
  if (stray) throw new Error(`the span from ${stray.start} to ${stray.end} is not inside the text`);
  return { text, persons: persons.filter(({ type }) => /^PER(?:SON)?$/i.test(type)) };
}

/** The `names` section with a `reference` that names a file replaced by the file's counts. Paths start at `folder`. */
export async function withReferenceList(names: { reference: string }, folder: string): Promise<object> {
  const path = resolve(folder, names.reference);
  try {
    return { ...names, reference: Object.fromEntries(await readCounts(path)) };
  } catch (error) {
    throw new UsageError(`Cannot use the reference list ${path}: ${messageOf(error)}`);
  }
}

async function readCounts(path: string): Promise<Map<string, number>> {
  const isHeading = (cells: string[]): boolean => cells.some((cell) => COUNT_HEADING.test(cell));
  const opensTable = (cells: string[]): boolean => isHeading(cells) || entryOf(cells) !== undefined;
  const counts = new Map<string, number>();
  let total = 0;
  for await (const rows of readTable(openText(path), opensTable, 'a word and its count')) {
    for (const row of rows) {
      if ('fault' in row) throw new Error(`line ${row.number}: ${row.fault}`);
      const entry = entryOf(row.cells);
      if (entry === undefined && isHeading(row.cells)) continue;
      if (entry === undefined) throw new Error(`line ${row.number} is not a word and a whole number`);
      const { word, count } = entry;
      if (count === 0 || (count === total && /^(?:total|toplam)$/i.test(word))) continue;
      counts.set(word, (counts.get(word) ?? 0) + count);
      total += count;
    }
    if (counts.size > MOST_REFERENCE_WORDS)
      throw new Error(`it has over ${MOST_REFERENCE_WORDS} words; keep the commonest`);
  }
  if (counts.size === 0) throw new Error('it holds no words');
  return counts;
}

/** The word of a row, and the whole number after it, or else the one before it. */
function entryOf(row: string[]): { word: string; count: number } | undefined {
  const cells = row.length === 1 ? row[0].trim().split(/\s+/) : row.map((cell) => cell.trim());
  const at = Math.max(
    0,
    cells.findIndex((cell) => !COUNT.test(cell)),
  );
  if (!cells[at] || (row.length === 1 && cells.length > 3)) return undefined;
  const digits = COUNT.exec(cells[at + 1] ?? cells[at - 1] ?? '')?.[1];
  return digits === undefined ? undefined : { word: cells[at], count: Number(digits.replace(/\D/g, '')) };
}

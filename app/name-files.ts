import { z } from 'zod';
import { openText } from '../crawlers/files/input.ts';
import { jsonRecords, looksLikeJson } from '../crawlers/files/json.ts';
import { readLines } from '../crawlers/files/lines.ts';
import { type Bytes, peek } from '../crawlers/files/stream.ts';
import { fromEnamex } from '../language/names/enamex.ts';
import { GiveUpError, messageOf } from '../schemas/errors.ts';
import type { LabelledText } from '../schemas/mention.ts';
import { parseOrRefuse } from '../schemas/parse.ts';

const LONGEST_TAGGED_TEXT = 16 << 20;

const spans = z.array(
  z.object({ start: z.int().min(0), end: z.int().min(0), type: z.string().trim().default('PERSON') }),
);
const labelledRecord = z.object({ text: z.string(), entities: spans.optional(), persons: spans.optional() });

type Reject = (rejection: { origin: string; reason: string }) => void;

/** An article of the file, not yet checked. */
interface Unread {
  line: number;
  read(): LabelledText;
}

/** Reads JSON records of `{text, entities}` or `{text, persons}`, or ENAMEX text whose articles blank lines part. */
export async function* readLabelledTexts(path: string, reject: Reject): AsyncIterable<LabelledText> {
  const { head, bytes } = await peek(openText(path), (start) => start.length >= 1 << 12);
  for await (const { line, read } of looksLikeJson(head) ? jsonArticles(bytes) : taggedArticles(bytes, path)) {
    try {
      yield read();
    } catch (error) {
      reject({ origin: `${path}:${line}`, reason: messageOf(error) });
    }
  }
}

function unreadable(line: number, fault: string): Unread {
  return {
    line,
    read() {
      throw new GiveUpError(fault);
    },
  };
}

async function* jsonArticles(bytes: Bytes): AsyncIterable<Unread> {
  for await (const records of jsonRecords(bytes)) {
    for (const record of records) {
      const { line } = record;
      yield 'fault' in record ? unreadable(line, record.fault) : { line, read: () => labelledOf(record.values) };
    }
  }
}

async function* taggedArticles(bytes: Bytes, path: string): AsyncIterable<Unread> {
  const articleOf = (line: number, text: string): Unread => ({ line, read: () => fromEnamex(text) });
  let open = { first: 0, last: 0, text: '' };
  for await (const lines of readLines(bytes)) {
    for (const line of lines) {
      if ('fault' in line) yield unreadable(line.number, line.fault);
      else if (open.text && line.number === open.last + 1 && !/^\s*<DOC\b/i.test(line.text))
        open.text += `\n${line.text}`;
      else {
        if (open.text) yield articleOf(open.first, open.text);
        open = { first: line.number, last: 0, text: line.text };
      }
      open.last = line.number;
      if (open.text.length > LONGEST_TAGGED_TEXT) {
        throw new GiveUpError(`${path}:${open.first}: the article is too long. Put a blank line between articles.`);
      }
    }
  }
  if (open.text) yield articleOf(open.first, open.text);
}

function labelledOf(record: unknown): LabelledText {
  const { text, entities, persons = entities } = parseOrRefuse(labelledRecord, record, 'record');
  if (persons === undefined) throw new Error('the record has neither `entities` nor `persons`');
  const stray = persons.find(({ start, end }) => start >= end || end > text.length);
  if (stray) throw new Error(`the span from ${stray.start} to ${stray.end} is not inside the text`);
  return { text, persons: persons.filter(({ type }) => /^PER(?:SON)?$/i.test(type)) };
}

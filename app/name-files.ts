import { z } from 'zod';
import { openText } from '../crawlers/files/input.ts';
import { readLines } from '../crawlers/files/lines.ts';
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

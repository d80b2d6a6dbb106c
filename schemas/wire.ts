import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { LANGUAGES } from './article.ts';
import type { AnalysedArticle, Message, NormalisedArticle, RawArticle, Stage } from './messages.ts';
import { STAGES } from './messages.ts';
import { parseOrRefuse } from './parse.ts';
import { decodeUtf8 } from './utf8.ts';

// A message in a topic is one line of JSON, then its long fields as plain bytes. That spares escaping and parsing the
// text at every stage, and lets the last stage pass a row to ClickHouse untouched.

/** What each stage reads. */
export interface StageInput {
  normalise: RawArticle;
  sentences: NormalisedArticle;
  ngrams: AnalysedArticle;
}
export type AnyMessage = Message<StageInput[Stage]>;

const FORMAT = 1;
const LONG_FIELDS = [['article', 'text'], ['normalised', 'text'], ['row'], ['bytes']];

const stamp = z.int().nonnegative();
const date = z.iso.datetime({ offset: true }).nullable();
const bytes = z.instanceof(Uint8Array);
const text = bytes.transform(decodeUtf8).pipe(z.string('not UTF-8'));
const words = z.string();
const fromSource = z.object({ kind: z.literal('article'), stamp, via: z.enum(['ingest', 'crawl']), origin: words });
const raw = fromSource.extend({
  language: z.enum(LANGUAGES).optional(),
  article: z.object({
    id: words,
    text,
    authors: z.array(words),
    title: words,
    publishedAt: date,
    updatedAt: date,
    url: words,
    source: words,
    category: words,
  }),
});
const payloads = {
  normalise: raw,
  sentences: raw.extend({ recipe: words, normalised: z.object({ text, title: words, authors: z.array(words) }) }),
  ngrams: fromSource.extend({
    id: words,
    recipe: words,
    contentHash: words,
    updatedAt: date,
    words: z.int(),
    row: bytes,
  }),
};
const removal = z.object({ kind: z.literal('removal'), stamp, id: words });
const deadLetter = z.object({
  kind: z.literal('rejected'),
  stamp,
  stage: z.enum(['read', ...STAGES]),
  origin: words,
  reason: words,
  fileName: words,
  readOptions: words.optional(),
  bytes,
});
const messages = Object.fromEntries(
  STAGES.map((stage) => [stage, z.discriminatedUnion('kind', [payloads[stage], removal, deadLetter])]),
);
const header = z.object({ format: z.literal(FORMAT), checksum: z.int(), message: z.looseObject({}) });

type Fields = Record<string, unknown>;

/** Calls `change` on each long field that the message has, in order, and puts the result in a copy of the message. */
function mapLongFields(message: object, change: (value: unknown) => unknown): Fields {
  const copy: Fields = { ...message };
  for (const [name, inner] of LONG_FIELDS) {
    const value = copy[name] as Fields | undefined;
    if (value !== undefined) copy[name] = inner ? { ...value, [inner]: change(value[inner]) } : change(value);
  }
  return copy;
}

export function encodeMessage(message: AnyMessage): Uint8Array {
  const parts: Uint8Array[] = [];
  const withSizes = mapLongFields(message, (value) => {
    const part = typeof value === 'string' ? Buffer.from(value) : (value as Uint8Array);
    parts.push(part);
    return part.length;
  });
  const checksum = parts.reduce((sum, part) => (part.length > 0 ? crc32(part, sum) : sum), 0);
  return Buffer.concat([
    Buffer.from(`${JSON.stringify({ format: FORMAT, checksum, message: withSizes })}\n`),
    ...parts,
  ]);
}

/** Throws, naming the cause, for anything that the stage before would not have written. */
export function decodeMessage<Reader extends Stage>(value: Uint8Array, stage: Reader): Message<StageInput[Reader]> {
  let offset = value.indexOf(10) + 1 || value.length;
  const { checksum, message } = parseOrRefuse(
    header,
    JSON.parse(new TextDecoder().decode(value.subarray(0, offset))),
    'header',
  );
  if (crc32(value.subarray(offset)) !== checksum) throw new Error('its body does not match its checksum');
  const whole = mapLongFields(message, (size) => {
    offset += Number(size);
    return value.subarray(offset - Number(size), offset);
  });
  return parseOrRefuse(messages[stage], whole, 'message') as Message<StageInput[Reader]>;
}

import { hash } from 'node:crypto';
import { readTabField, tabField } from '../../infra/clickhouse/quoting.ts';
import type { TokenisedText } from '../../language/tokens.ts';
import type { Article } from '../../schemas/article.ts';
import { authorKey } from '../../schemas/authors.ts';
import type { Mention } from '../../schemas/mention.ts';
import type { AnalysedArticle, NormalisedArticle, RawArticle } from '../../schemas/messages.ts';
import type { RowWriter } from './row-writer.ts';

// A row here is the TabSeparated fields of the `proposals` table from `content_hash` on, and its line end.
// Normalised text holds no control character but the line break, so these two separate without escaping.
const ITEM = '\x1e';
const PART = '\x1f';
const FIELD_COUNT = 15;
const HASH_LENGTH = 22;
const PIECES_FIELD = 11;

/** A row that holds no article: empty for a removal, or with a recipe in `received`. */
export function bareRow(received = ''): Uint8Array {
  return Buffer.from(`\t${tabField(received)}${'\t'.repeat(FIELD_COUNT - 2)}\n`);
}

export function encodeArticle(
  article: Article,
  { title, authors }: NormalisedArticle['normalised'],
  tokenised: TokenisedText,
  mentions: Mention[],
  writer: RowWriter,
): { row: Uint8Array; contentHash: string } {
  const { url, source, category, publishedAt, updatedAt } = article;
  const received = JSON.stringify({
    authors: article.authors,
    title: article.title,
    publishedAt,
    updatedAt,
    url,
    source,
    category,
  });
  const details = [
    url,
    source,
    category,
    authorKey(authors.join(',')),
    authors.join(ITEM),
    title,
    publishedAt,
    updatedAt,
  ];
  // The hash opens the row and covers the two fields after it, so it is written last.
  writer.length = HASH_LENGTH;
  writer.text(`\t${tabField(received)}\t`);
  const withoutText = writer.length;
  writer.text(tabField(article.text));
  const contentHash = hash('sha256', writer.buffer.subarray(HASH_LENGTH, writer.length), 'base64url').slice(
    0,
    HASH_LENGTH,
  );
  writer.buffer.write(contentHash);
  if (article.text === tokenised.text) writer.length = withoutText;
  writer.text(`\t${details.map((detail) => tabField(detail ?? '')).join('\t')}\t`);
  writer.text(tabField(pieceList(tokenised)));
  for (const part of ['word', 'root'] as const) {
    writer.text('\t');
    writer.list(tokenised, part);
  }
  writer.text(`\t${tabField(mentionList(tokenised.text, mentions))}\n`);
  return { row: writer.copy(), contentHash };
}

/** The article as it was received, from its stored columns. */
export function receivedArticle(id: string, received: string, text: string): Article {
  return { id, text, ...JSON.parse(received) };
}

/** An analysed article as it was before the stages. */
export function rawOf({ kind, stamp, via, origin, id, row }: AnalysedArticle): RawArticle {
  const fields = Buffer.from(row).toString().split('\t').map(readTabField);
  const text = fields[2] || fields[PIECES_FIELD].replaceAll(ITEM, '');
  return { kind, stamp, via, origin, article: receivedArticle(id, fields[1], text) };
}

function pieceList({ text, sentences }: TokenisedText): string {
  return sentences.map(({ start }, i) => text.slice(i === 0 ? 0 : start, sentences[i + 1]?.start)).join(ITEM);
}

function mentionList(text: string, mentions: Mention[]): string {
  return mentions
    .map(
      ({ start, end, sentence, person, role, rule, verb, quotation }) =>
        `${sentence + 1}${PART}${text.slice(start, end)}${PART}${person}${PART}${role}${PART}${rule}${PART}${verb}${PART}${quotation}`,
    )
    .join(ITEM);
}

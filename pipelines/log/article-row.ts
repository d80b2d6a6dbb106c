import { createHash } from 'node:crypto';
import { readTabField, tabField } from '../../infra/clickhouse/quoting.ts';
import type { TokenisedText } from '../../language/tokens.ts';
import type { Article } from '../../schemas/article.ts';
import { authorKey } from '../../schemas/authors.ts';
import type { Mention } from '../../schemas/mention.ts';
import type { AnalysedArticle, NormalisedArticle, RawArticle } from '../../schemas/messages.ts';
import type { WordLists } from './word-lists.ts';

// A row here is the TabSeparated fields of the `proposals` table from `content_hash` on, and its line end.
// Normalised text holds no control character but the line break, so these two separate without escaping.
const ITEM = '\x1e';
const PART = '\x1f';
const FIELD_COUNT = 15;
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
  wordLists: WordLists,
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
  const receivedFields = Buffer.from(`\t${tabField(received)}\t${tabField(article.text)}`);
  const contentHash = createHash('sha256').update(receivedFields).digest('base64url').slice(0, 22);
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
  const row = Buffer.concat([
    Buffer.from(contentHash),
    article.text === tokenised.text ? Buffer.from(`\t${tabField(received)}\t`) : receivedFields,
    Buffer.from(`\t${details.map((detail) => tabField(detail ?? '')).join('\t')}\t${tabField(pieceList(tokenised))}\t`),
    wordLists.encode(tokenised),
    Buffer.from(`\t${tabField(mentionList(tokenised.text, mentions))}\n`),
  ]);
  return { row, contentHash };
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
    .map(({ start, end, sentence, person, role, rule, verb, quotation }) =>
      [sentence + 1, text.slice(start, end), person, role, rule, verb, quotation].join(PART),
    )
    .join(ITEM);
}

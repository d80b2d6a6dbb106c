import * as fc from 'fast-check';

/** An article whose sentences and words are known without any tokeniser. */
export interface PlainArticle {
  id: string;
  author: string;
  source: string;
  day: string;
  sentences: string[][];
}

const WORDS = "çay simit vapur martı ırmak ışık iğne gölge bugün yine güzel değil kış'ın üç ağaç şehir".split(' ');

export const plainArticles = (ids: number) =>
  fc.record({
    id: fc.integer({ min: 1, max: ids }).map((number) => `yazı-${number}`),
    author: fc.constantFrom('Kalem Bir', 'Kalem İki', 'Kalem Üç'),
    source: fc.constantFrom('sabahlık', 'akşamlık'),
    day: fc.constantFrom('2020-01-31', '2020-02-01', '2024-12-31'),
    sentences: fc.array(fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 8 }), {
      minLength: 1,
      maxLength: 4,
    }),
  });

export function recordOf({ id, author, source, day, sentences }: PlainArticle) {
  const text = sentences
    .map((words) => words.join(' '))
    .map((line) => `${line[0].toLocaleUpperCase('tr')}${line.slice(1)}.`)
    .join(' ');
  return { id, author, source, publishedAt: day, text };
}

/** Every count, made with a Map and nothing else. */
export function plainCount(articles: Iterable<PlainArticle>) {
  const counts: Record<string, number> = {};
  const add = (amount: number, ...key: unknown[]) => {
    counts[key.join('|')] = (counts[key.join('|')] ?? 0) + amount;
  };
  for (const { id, author, source, day, sentences } of articles) {
    add(sentences.flat().length, 'article', id, author);
    add(sentences.length, 'sentences', author);
    add(1, 'articles', day, source);
    for (const words of sentences) {
      for (const word of words) add(1, 'day', word, day, source);
      for (let n = 1; n <= 6; n++)
        for (let i = 0; i + n <= words.length; i++) add(1, n, words.slice(i, i + n).join(' '), author);
    }
  }
  return counts;
}

/** The same counts from the public views. A row that appears twice spoils its count. */
export async function storedCount(rows: (sql: string) => Promise<{ key: string; amount: number }[]>) {
  const found = await rows(`
    SELECT concat(n, '|', ngram, '|', author) AS key, toInt64(count) AS amount FROM word_ngrams
    UNION ALL SELECT concat('article|', id, '|', author), word_count FROM articles
    UNION ALL SELECT concat('sentences|', author), sentences FROM author_totals
    UNION ALL SELECT concat('articles|', day, '|', source), articles FROM daily_totals
    UNION ALL SELECT concat('day|', word, '|', day, '|', source), count FROM daily_word_counts`);
  const counts: Record<string, number> = {};
  for (const { key, amount } of found) counts[key] = key in counts ? Number.NaN : amount;
  return counts;
}

import * as fc from 'fast-check';
import { openCorpus } from '../../support/corpus.ts';

/** Each word of the sample with its root. */
export const ROOTS = {
  kitap: 'kitap',
  kitabı: 'kitap',
  kitaplar: 'kitap',
  geldi: 'gel',
  geliyor: 'gel',
  çocuk: 'çocuk',
  ceviz: 'ceviz',
  ırmak: 'ırmak',
  ipek: 'ipek',
  "ankara'ya": 'ankara',
  ve: 've',
} as Record<string, string>;

const sentence = fc.array(fc.constantFrom(...Object.keys(ROOTS), 've', 've'), {
  minLength: 1,
  maxLength: 14,
  size: 'max',
});
const drafts = await fc.sample(
  fc.record({
    sentences: fc.array(sentence, { minLength: 1, maxLength: 8 }),
    author: fc.constantFrom('Ada Kalem', 'Bora Divit', 'Cem Hokka'),
    source: fc.constantFrom('sabahlık', 'akşamlık'),
    day: fc.constantFrom('1969-12-31', '2023-12-31', '2024-01-01', '2024-01-07', '2024-02-20', '2024-02-29', null),
  }),
  { seed: 6, numRuns: 70, plugins: [fc.unbiased()] },
);

export type SampleArticle = (typeof drafts)[number] & { id: string; text: string };

function articleOf(draft: (typeof drafts)[number], id: string): SampleArticle {
  const lines = draft.sentences.map(([first, ...rest]) =>
    [first[0].toLocaleUpperCase('tr') + first.slice(1), ...rest].join(rest.length % 3 === 0 ? ', ' : ' '),
  );
  return { ...draft, id, text: `${lines.join('.\n')}.` };
}

/** A store whose articles have been through edits and removals, and what it should now hold. */
export async function openSample() {
  const stored = (list: SampleArticle[]) =>
    list.map(({ id, text, author, source, day }) => ({ id, text, author, source, publishedAt: day }));
  const first = drafts.slice(0, 60).map((draft, i) => articleOf(draft, `a${i}`));
  const edits = drafts.slice(60).map((draft, i) => articleOf(draft, `a${i}`));
  const corpus = await openCorpus(stored(first));
  await corpus.ingest(stored(edits));
  await corpus.remove(first.slice(5, 15).map(({ id }) => id));
  return { store: corpus.store, articles: [...edits.slice(0, 5), ...first.slice(15)] };
}

type Test = (word: string) => boolean;
const is = (wanted: string) => (word: string) => word === wanted;
const hasRoot = (root: string) => (word: string) => ROOTS[word] === root;
const any = () => true;

/** Queries as typed, each with what it should mean. */
export const QUERIES: Record<string, Test[]> = {
  ve: [is('ve')],
  IRMAK: [is('ırmak')],
  'Ankara’ya': [is("ankara'ya")],
  've ve': [is('ve'), is('ve')],
  've, ve ve': [is('ve'), is('ve'), is('ve')],
  '[kitap]': [hasRoot('kitap')],
  '[gelmek] ve': [hasRoot('gel'), is('ve')],
  'kita* ve *k': [(word) => word.startsWith('kita'), is('ve'), (word) => word.endsWith('k')],
  'İpek|[gel]|c*': [(word) => word === 'ipek' || ROOTS[word] === 'gel' || word[0] === 'c'],
  've *': [is('ve'), any],
  '* çocuk': [any, is('çocuk')],
  '[kitap] * * ve': [hasRoot('kitap'), any, any, is('ve')],
  'kita* * [gel]': [(word) => word.startsWith('kita'), any, hasRoot('gel')],
};

export function findMatches(articles: SampleArticle[], tests: Test[]) {
  return articles.flatMap((article) =>
    article.sentences.flatMap((words, sentence) =>
      [...words.keys()]
        .filter((at) => at + tests.length <= words.length && tests.every((test, i) => test(words[at + i])))
        .map((at) => ({
          article,
          sentence,
          before: words.slice(0, at),
          match: words.slice(at, at + tests.length),
          after: words.slice(at + tests.length),
          position: article.sentences.slice(0, sentence).flat().length + at,
        })),
    ),
  );
}

export const wordsIn = (articles: SampleArticle[]) => articles.flatMap((article) => article.sentences.flat());
export const countOf = (words: string[], word: string) => words.filter((other) => other === word).length;

/** Rayson and Garside's statistic. */
export function keyness(a: number, c: number, b: number, d: number) {
  const term = (seen: number, size: number) => (seen ? seen * Math.log(seen / ((size * (a + b)) / (c + d))) : 0);
  return 2 * (term(a, c) + term(b, d));
}

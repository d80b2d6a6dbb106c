import { createReader, prepareCorpus } from '../../../analysis/authorship/corpus.ts';
import { createAnalyser, type Prose, proseOf } from '../../../analysis/authorship/prose.ts';

export const analyser = createAnalyser('tr');

/** A text with nothing masked. With `tags`, one letter a word, the tagger is not asked. */
export function prose(text: string, tags?: string): Prose {
  const tokens = analyser.tokenise(text);
  return proseOf(tokens, new Uint8Array(tokens.forms.length), () => tags ?? analyser.tag(tokens));
}

export function learnFrom(texts: { author: string; text: string }[]) {
  const prepared = prepareCorpus(texts, analyser);
  return { ...prepared, read: createReader(prepared, analyser) };
}

export const wordsOf = ({ forms }: Prose) => forms.map(({ word }) => word).join(' ');

const SYLLABLES = 'ka le mi so tu ba de ri no ya zü şe po gü çı va'.split(' ');
const wordAt = (rank: number) => [rank, rank >> 4, rank >> 8].map((digit) => SYLLABLES[digit % 16]).join('');

/** The words that only this writer favours. */
export const habitsOf = (writer: number) =>
  Array.from({ length: 12 }, (_, at) => wordAt(1000 + (((writer * 12 + at) * 1237) % 3000)));

/** Made-up text. Writers share a vocabulary, and differ in their habits and in the length of their sentences. */
export function textBy(writer: number, seed: number, words = 200) {
  let state = 1 + writer * 7919 + seed * 104_729;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const habits = habitsOf(writer);
  const sentences: string[] = [];
  for (let left = words; left > 0;) {
    const length = Math.min(left, 4 + (writer % 3) + Math.floor(random() * 6));
    const sentence = Array.from({ length }, () =>
      random() < 0.12 ? habits[Math.floor(random() * habits.length)] : wordAt(Math.floor(random() ** 2 * 900)),
    ).join(' ');
    sentences.push(`${sentence[0].toLocaleUpperCase('tr')}${sentence.slice(1)}.`);
    left -= length;
  }
  return sentences.join(' ');
}

export const PEN_NAMES = ['Kalem Bir', 'Kalem İki', 'Kalem Üç', 'Kalem Dört', 'Kalem Beş', 'Kalem Altı'];

/** An article a month from January 2020, by each of the first `writers`. */
export function articlesBy(writers: number, each: number) {
  return PEN_NAMES.slice(0, writers).flatMap((author, writer) =>
    Array.from({ length: each }, (_, at) => ({
      id: `${writer}-${at}`,
      author,
      text: textBy(writer, at),
      publishedAt: new Date(Date.UTC(2020, at, 15)).toISOString().slice(0, 10),
    })),
  );
}

import { createRequire } from 'node:module';

/** The Snowball stemmer for Turkish, the peer of the morphology benchmarks. Its package has no types. */
export function snowballStemmer(): { stem(word: string): string } {
  return createRequire(import.meta.url)('snowball-stemmers').newStemmer('turkish');
}

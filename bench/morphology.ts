// Words a second of CPU time from text to roots, beside Snowball: node dist/bench/morphology.js [PATH...]
// The paths are anything that `derlem ingest` reads. The default, the demo columns, is small and mostly times start-up.
import { readColumns } from '../app/demo/columns.ts';
import { printRows } from '../app/output.ts';
import { readArticles } from '../crawlers/files/read.ts';
import { normalise } from '../language/normalise.ts';
import { createTagger } from '../language/tagger.ts';
import { createTokeniser } from '../language/tokeniser.ts';
import { snowballStemmer } from './snowball.ts';

/** Snowball with no cache is slow, and takes the same time for each word, so it is timed on a part. */
const UNCACHED_ARTICLES = 500;

async function readTexts(paths: string[]): Promise<string[]> {
  if (paths.length === 0) return readColumns().map(({ text }) => text);
  const texts: string[] = [];
  for await (const readings of readArticles(paths)) {
    for (const reading of readings) if (reading.kind === 'article') texts.push(reading.article.text);
  }
  return texts;
}

/** `start` is timed too, and returns a function that analyses one text and counts its words. */
function measure(method: string, texts: string[], start: () => (text: string) => number): object {
  const before = process.cpuUsage();
  const analyse = start();
  const words = texts.reduce((sum, text) => sum + analyse(text), 0);
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  return { method, words, 'CPU seconds': seconds, 'words a second': Math.round(words / seconds) };
}

function snowball(cached: boolean): (text: string) => number {
  const stemmer = snowballStemmer();
  const stems = new Map<string, string>();
  const stemOf = (word: string): string => {
    let stem = stems.get(word);
    if (stem === undefined) {
      stem = stemmer.stem(word.toLocaleLowerCase('tr'));
      if (cached) stems.set(word, stem);
    }
    return stem;
  };
  return (text) => (text.match(/[\p{L}\p{N}]+(?:['’]\p{L}+)*/gu) ?? []).map(stemOf).length;
}

const texts = await readTexts(process.argv.slice(2));
await printRows(
  [
    measure('Derlem: normalise, sentences, roots', texts, () => {
      const tokenise = createTokeniser('tr');
      return (text) => tokenise(normalise(text, 'tr')).forms.length;
    }),
    measure('Snowball behind an unbounded Map', texts, () => snowball(true)),
    measure('Snowball', texts.slice(0, UNCACHED_ARTICLES), () => snowball(false)),
    measure('Derlem with parts of speech', texts, () => {
      const [tokenise, tag] = [createTokeniser('tr'), createTagger('tr')];
      return (text) => tag(tokenise(normalise(text, 'tr'))).length;
    }),
  ],
  {},
);

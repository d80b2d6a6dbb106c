import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { COMMON_ROOTS } from '../language/turkish/common-roots.ts';
import { soundOf, spell } from '../language/turkish/sounds.ts';

// Text with the statistics of Turkish news and none of its sense. Words are the lexicon's roots with suffixes, drawn by
// rank from a two-regime Zipf law (Gerlach and Altmann, 2013), so that the vocabulary keeps growing as a real one does.

export interface GeneratedArticle {
  id: string;
  author: string;
  source: string;
  title: string;
  publishedAt: string;
  text: string;
}

const AUTHORS = 200;
const SOURCES = 8;
const DAYS = 15 * 365;
const FIRST_DAY = Date.UTC(2010, 0, 1);
/** The thesis's corpus has 109 million words in 234,067 articles. */
const MEAN_WORDS = 466;
/** Up to this rank the exponent is 1; beyond it, 1 + TAIL. */
const CORE = 25_000;
const TAIL = 0.85;
/** How often a word is followed by one of its few habitual partners, and how often it is one of its author's favourites. */
const HABIT = 0.2;
const FAVOURITE = 0.04;

const NOUN_ENDINGS = ['', 'lAr', 'lIk', 'CI', 'lI'].flatMap((first) =>
  ['', '(s)I', '(I)mIz', '(I)m'].flatMap((owner) =>
    ['', '(y)I', '(y)A', 'DA', 'DAn', '(n)In', '(y)lA', 'DAki', 'DIr'].map((last) => [first, owner, last]),
  ),
);
const VERB_ENDINGS = ['', 'mA', '(y)Abil', 'DIr'].flatMap((first) =>
  ['DI', '(y)An', 'mAk', 'mIş', '(y)AcAk', '(y)ArAk', '(y)Ip', 'mAsI', 'DIğInI', 'mIştI', 'mAlI', 'DIlAr'].map(
    (last) => [first, last],
  ),
);

/** A well-mixed number in [0, 1) for each integer. */
function scatter(integer: number): number {
  let bits = Math.imul(integer ^ (integer >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

function rankAt(share: number): number {
  const core = Math.log(CORE / 2);
  const mass = share * (core + 1 / TAIL);
  const rank = mass < core ? 2 * Math.exp(mass) : CORE * (1 - (mass - core) * TAIL) ** (-1 / TAIL);
  return Math.min(Math.floor(rank) - 2, 2 ** 30);
}

const capitalised = (word: string): string => word[0].toLocaleUpperCase('tr') + word.slice(1);

function createVocabulary(): (rank: number) => string {
  const path = createRequire(import.meta.url).resolve('nlptoolkit-dictionary/turkish_dictionary.txt');
  const common = [...COMMON_ROOTS.keys()];
  const roots = readFileSync(path, 'utf8')
    .split('\n')
    .map((line, index) => ({
      root: line.split(' ')[0],
      verb: line.includes('CL_FIIL'),
      name: line.includes('IS_OA'),
      index,
    }))
    .filter(({ root }) => /^[a-zçğıöşü]{2,9}$/.test(root))
    .map((entry) => ({
      ...entry,
      order: entry.root.length / 4 + scatter(entry.index) - (COMMON_ROOTS.has(entry.root) ? 9 : 0),
    }))
    .sort((a, b) => a.order - b.order);
  const core: string[] = common.slice(0, 150);

  function wordAt(rank: number): string {
    const { root, verb, name } = roots[Math.floor(scatter(rank) ** 2 * Math.min(rank, roots.length))];
    const endings = verb ? VERB_ENDINGS : NOUN_ENDINGS;
    const ending = endings[Math.floor(scatter(~rank) ** 2 * Math.min(rank / 20, endings.length))];
    const word = ending.reduce((stem, suffix) => stem + (suffix && spell(suffix, soundOf(stem))), root);
    if (!name || verb || COMMON_ROOTS.has(root)) return word;
    return capitalised(word === root ? root : `${root}’${word.slice(root.length)}`);
  }
  while (core.length < CORE * 8) core.push(wordAt(core.length));
  return (rank) => core[rank] ?? wordAt(rank);
}

/** The same articles for the same seed, by 200 authors over 15 years, without end. */
export function* generateArticles(seed = 1): Generator<GeneratedArticle & { words: number }, never> {
  const wordAt = createVocabulary();
  let draws = Math.floor(scatter(seed) * 2 ** 31);
  const random = (): number => scatter(draws++);
  const below = (limit: number): number => Math.floor(random() * limit);

  for (let number = 1; ; number++) {
    const author = Math.floor(random() ** 1.5 * AUTHORS);
    const length = Math.round(MEAN_WORDS * (0.2 + 0.8 * (random() + random())));
    let text = '';
    let words = 0;
    while (words < length) {
      const sentence: string[] = [];
      for (let left = 3 + below(10) + below(10), rank = 0; left > 0; left--, words++) {
        const choice = random();
        if (choice < HABIT && sentence.length > 0) rank = rankAt(scatter(rank * 3 + below(3)));
        else rank = rankAt(choice > 1 - FAVOURITE ? scatter(author * 1000 + below(300)) : random());
        sentence.push(wordAt(rank) + (left > 1 && random() < 0.07 ? ',' : ''));
      }
      text += `${capitalised(sentence.join(' '))}${'.......?!'[below(9)]}${random() < 0.2 ? '\n' : ' '}`;
    }
    yield {
      id: `generated/${seed}/${number}`,
      author: `Kalem ${author + 1}`,
      source: `gazete-${(author % SOURCES) + 1}`,
      title: capitalised([0, 1, 2].map(() => wordAt(rankAt(random()))).join(' ')),
      publishedAt: new Date(FIRST_DAY + below(DAYS) * 86_400_000).toISOString().slice(0, 10),
      text: text.trimEnd(),
      words,
    };
  }
}

/** JSON Lines of about this many words. */
export function* generatedLines(totalWords: number, seed = 1): Iterable<string> {
  let written = 0;
  for (const { words, ...article } of generateArticles(seed)) {
    yield `${JSON.stringify(article)}\n`;
    written += words;
    if (written >= totalWords) return;
  }
}

/** CPU time of the name finder after tokenising, start-up included: `node dist/bench/names.js [PATH...]`. */
import { readColumns } from '../app/demo/columns.ts';
import { readArticles } from '../crawlers/files/read.ts';
import { TURKISH_FIRST_NAMES } from '../language/names/lists/first-names.ts';
import { createPersonFinder } from '../language/names/person-finder.ts';
import { normalise } from '../language/normalise.ts';
import { createTokeniser } from '../language/tokeniser.ts';

const GENERATED_ARTICLES = 20_000;

/** The demo's columns, each followed by reported speech of made-up people. */
function generatedTexts(): string[] {
  const columns = readColumns();
  const nameAt = (at: number): string => {
    const name = TURKISH_FIRST_NAMES[at % TURKISH_FIRST_NAMES.length];
    return name[0].toLocaleUpperCase('tr') + name.slice(1);
  };
  return Array.from({ length: GENERATED_ARTICLES }, (_, at) => {
    const surname = `${nameAt(at * 7)}oğlu`;
    return `${columns[at % columns.length].text}
Ticaret Odası Başkanı ${nameAt(at)} ${surname}, satışların arttığını belirterek, "Yıl iyi geçti" dedi.
Ankara'da ${nameAt(at * 3)} ${nameAt(at * 11)}gil ile görüştüğünü anlatan ${surname}, şunları söyledi: "Umutluyuz."`;
  });
}

async function textsOf(paths: string[]): Promise<string[]> {
  const texts: string[] = [];
  for await (const readings of readArticles(paths))
    for (const reading of readings) if (reading.kind === 'article') texts.push(normalise(reading.article.text, 'tr'));
  return texts;
}

const seconds = { tokenise: 0, find: 0 };

function timed<Result>(step: keyof typeof seconds, work: () => Result): Result {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  seconds[step] += (user + system) / 1e6;
  return result;
}

const paths = process.argv.slice(2);
const texts = paths.length > 0 ? await textsOf(paths) : generatedTexts();
const tokenise = createTokeniser('tr');
// The lexicon is shared, and the tokeniser is the first to need it.
timed('tokenise', () => tokenise('sözlük'));
const findPersons = timed('find', () => createPersonFinder());
let words = 0;
let mentions = 0;
for (const text of texts) {
  const tokenised = timed('tokenise', () => tokenise(text));
  mentions += timed('find', () => findPersons(tokenised)).length;
  words += tokenised.forms.length;
}
console.table([
  {
    words,
    mentions,
    'tokenising, CPU s': seconds.tokenise.toFixed(2),
    'names, CPU s': seconds.find.toFixed(2),
    'million words/s': (words / seconds.find / 1e6).toFixed(1),
  },
]);

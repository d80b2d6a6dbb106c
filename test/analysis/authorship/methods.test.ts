import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { markersOf } from '../../../analysis/authorship/markers.ts';
import { delta } from '../../../analysis/authorship/methods/delta.ts';
import { grammar, grammarOf, rulesOf, similarity } from '../../../analysis/authorship/methods/grammar.ts';
import { specificNgrams } from '../../../analysis/authorship/methods/specific-ngrams.ts';
import { intervalPoints } from '../../../analysis/authorship/methods/style-markers.ts';
import { tfidfCosine } from '../../../analysis/authorship/methods/tfidf-cosine.ts';
import { METHODS } from '../../../analysis/authorship/methods.ts';
import { ngramLearner } from '../../../analysis/authorship/ngram-lists.ts';
import { readColumns } from '../../../app/demo/columns.ts';
import { learnFrom, prose } from './writers.ts';

const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 6));

describe('n-gram lists', () => {
  const sentences = fc.array(fc.array(fc.constantFrom('el', 'su', 'at'), { minLength: 1, maxLength: 8 }), {
    minLength: 1,
  });
  const textOf = (words: string[][]) => prose(words.map((sentence) => sentence.join(' ')).join('\n'));

  it('count as a plain count does, also when texts are added later', async () => {
    const property = fc.property(sentences, sentences, fc.integer({ min: 1, max: 6 }), (first, second, n) => {
      const expected = new Map();
      for (const sentence of [...first, ...second]) {
        for (let at = 0; at + n <= sentence.length; at++) {
          const ngram = sentence.slice(at, at + n).join(' ');
          expected.set(ngram, (expected.get(ngram) ?? 0) + 1);
        }
      }
      const model = ngramLearner.extend(ngramLearner.train([[textOf(first)]]), [[textOf(second)]]);
      const { counts, lines } = model.authors[0][`words-${n}`];
      const spelt = lines.split('\n').filter(Boolean);
      expect(new Map(spelt.map((ngram, at) => [ngram, counts[at]]))).toEqual(
        new Map([...expected].filter(([, count]) => count > 1)),
      );
      expect([...counts]).toEqual([...expected.values()].sort((a, b) => b - a));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe("Örücü's methods", () => {
  // A hundred words that everyone uses more than any other are the general ones.
  const general = `${Array.from({ length: 100 }, (_, at) => `g${at}`).join(' ')}\n`.repeat(5);
  const own = [`${'kedi '.repeat(10)}kuş`, 'kuş balık', 'kitaplar'];
  const model = ngramLearner.train(own.map((text) => [prose(general + text)]));
  const names = ['A', 'B', 'C'];
  const sample = prose('g1 g2 kedi kuş deve');

  it('counts the specific n-grams that each author shares with the text', () => {
    const { scores, tables } = specificNgrams.load(model, names)(sample, 'words-1');
    expect(scores).toEqual(closeTo([2 + 11 / 511, 1 + 1 / 502, 0]));
    expect(tables()[0].rows.map(([ngram, , kind]) => `${ngram} ${kind}`)).toEqual([
      'g1 general',
      'g2 general',
      'kedi shared',
      'kuş shared',
      'deve specific',
    ]);
  });

  it('matches words without their affixes only when asked to', () => {
    const attribute = specificNgrams.load(model, names);
    expect(attribute(prose('kitabı'), 'words-1').refusal).toBe('no evidence');
    expect(attribute(prose('kitabı'), 'roots-1').scores.map(Math.floor)).toEqual([0, 0, 1]);
  });

  it("takes the cosine of the thesis's weights", () => {
    const [cat, bird] = [Math.log10(3), Math.log10(1.5)];
    const length = Math.hypot(cat, bird);
    const { scores, tables } = tfidfCosine.load(model, names)(sample, 'words-1');
    expect(scores).toEqual(
      closeTo([(2 * cat ** 2 + bird ** 2) / length / Math.hypot(2 * cat, bird), bird / length, 0]),
    );
    expect(tables().at(-1).rows[0].slice(1)).toEqual(closeTo([1, ...scores]));
  });
});

describe('style markers', () => {
  it('are the 22 of the paper', () => {
    const text = prose('Ben eve geldim. Geldim ben, eve! Ah; güzel ev: ev?', 'onVVonijnn');
    const [counts, classes, marks] = [
      [3, 10, 10 / 3, 3.5, 6, 0.6],
      [4, 2, 1, 0, 0, 2, 0, 1],
      [1, 1, 1, 1, 1, 1],
    ];
    expect(markersOf(text)).toEqual(closeTo([...counts, ...classes.map((count) => count / 3), ...marks, 1 / 3, 1 / 3]));
  });

  it('find inverted and incomplete sentences with the real tagger', () => {
    const shares = (text: string) => markersOf(prose(text)).slice(-2);
    expect(shares('Çocuklar okula gitti. Sen de geldin mi?')).toEqual([0, 0]);
    expect(shares('Gitti çocuklar okula.')).toEqual([1, 0]);
    expect(shares('Uzun bir yolun sonunda...')).toEqual([0, 1]);
  });

  it('give a point less for each standard deviation of distance', () => {
    expect(intervalPoints([0, 10, 20], 1)).toEqual([10, 10, 9]);
    expect(intervalPoints([0, 10, 20], 25)).toEqual([8, 9, 10]);
    expect(intervalPoints([5, 5], 9)).toEqual([10, 10]);
  });
});

describe('the stochastic grammar', () => {
  const first = grammarOf([prose('a a\na a\na\na a', 'nVnVVjn')]);
  const second = grammarOf([prose('a a\na a', 'nVnn')]);

  it('multiplies the smaller probability of each rule, over shared structures', () => {
    // Only "n v" is shared: min(1/2, 1) for n, min(1, 1/2) for v, and 1 for the end.
    expect(similarity(first, second)).toBeCloseTo(0.25);
    expect(similarity(second, ['V.'])).toBe(0);
  });

  it('finds a text wholly similar to itself, and is symmetric', async () => {
    const grammars = fc.array(fc.stringMatching(/^[nVj]{1,5}\.$/), { minLength: 1 }).map((list) => list.sort());
    const property = fc.property(grammars, grammars, (one, other) => {
      expect(similarity(one, one)).toBeCloseTo(1);
      expect(similarity(one, other)).toBeCloseTo(similarity(other, one));
    });
    await fc.assert(property, { seed: 1 });
  });

  it('prints its rules', () => {
    expect(rulesOf(first, '', 3).rows).toEqual([
      ['σ', 0.5, 'n', 'A(n)', 2],
      ['A(n)', 1, 'v', 'A(n v)', 2],
      ['A(n v)', 1, 'ε', '', 2],
    ]);
  });

  it("keeps as candidates the authors whose Student interval reaches the best one's similarity", () => {
    const texts = (...tags: string[]) => tags.map((tag) => prose('a', tag));
    const model = grammar.learner.train([texts('n', 'n', 'n'), texts('n', 'n', 'V'), texts('j', 'j', 'j')]);
    // The second author's thirds score 1/2, 1/2 and 0: t × √(Σ(ξ − mean)² / 6) = 4.303 / 6.
    expect(model.map(({ margin }) => margin)).toEqual(closeTo([0, 4.303 / 6, 0]));
    expect(grammar.load(model, ['A', 'B', 'C'])(prose('a', 'n'), 'similarity').candidateSet).toEqual([0, 1]);
  });
});

it('Delta is the mean distance, or the cosine, of z-scores', () => {
  // The rates of both words have the deviation √2 / 4, so the authors stand at ±1/√2 and the text at ±√2.
  const attribute = delta.load(delta.learner.train([[prose('el el el su')], [prose('el su su su')]]), ['A', 'B']);
  expect(attribute(prose('el el'), 'burrows').scores).toEqual(closeTo([-Math.SQRT1_2, -3 * Math.SQRT1_2]));
  expect(attribute(prose('el el'), 'cosine').scores).toEqual(closeTo([0, -2]));
});

const columns = readColumns().map(({ columnist, text }) => ({ author: columnist.name, text }));
const { corpus, authors, read } = learnFrom(columns.slice(0, 30));

describe.each(METHODS)('$name', (method) => {
  const attribute = method.load(method.learner.train(corpus), authors);

  // These variants need far more text than the demo has; the tests above check their arithmetic.
  const variants = method.variants.filter((variant) => !/-[2-6]$|similarity/.test(variant));
  it.each(variants)("is right twice as often as chance on the demo's later columns, as %s", (variant) => {
    const right = columns.slice(30).filter(({ author, text }) => {
      const { scores } = attribute(read(text), variant);
      return authors[scores.indexOf(Math.max(...scores))] === author;
    });
    expect(right.length / 20).toBeGreaterThanOrEqual(2 / authors.length);
  });

  it('gives finite scores and whole tables for any text', async () => {
    const property = fc.property(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom(...method.variants),
      (text, variant) => {
        const { scores, tables } = attribute(read(text), variant);
        expect(scores.every(Number.isFinite)).toBe(true);
        for (const { columns, rows } of tables()) expect(rows.every((row) => row.length === columns.length)).toBe(true);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 20, examples: [['', method.variants[0]]] });
  });
});

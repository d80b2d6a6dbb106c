import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unitsOf } from '../../language/characters.ts';
import { FormCache } from '../../language/form-cache.ts';
import { createMorphology } from '../../language/morphology.ts';
import { normalise } from '../../language/normalise.ts';
import { createTokeniser } from '../../language/tokeniser.ts';
import { scanWords } from '../../language/word-scanner.ts';
import { awkwardText, seeded } from './texts.ts';

const tokenise = createTokeniser('tr');
const wordsOf = (text: string) => tokenise(text).forms.map(({ word }) => word);

const WORD = /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|'\p{L})*/gu;

describe('the tokeniser', () => {
  it.each([
    ["Türkiye’nin IŞIĞI İzmir'de", ["türkiye'nin", 'ışığı', "izmir'de"]],
    ["'tek' tırnak ''çift''", ['tek', 'tırnak', 'çift']],
    ["1990'da %3,5 F-16 a_b", ["1990'da", '3', '5', 'f', '16', 'a', 'b']],
    ['ki\u00adtap c\u0327ay 𐐀a😀b', ['kitap', 'çay', '𐐨a', 'b']],
    ['... ★', []],
  ])('finds the words of %s', (text, words) => {
    expect(wordsOf(text)).toEqual(words);
  });

  it('gives each word its place, spelling and root', () => {
    const { forms, starts, ends } = createTokeniser('tr')('😀 Kitabı, okudu');
    expect(forms).toEqual([
      { surface: 'Kitabı', word: 'kitabı', root: 'kitap', capitalised: true },
      { surface: 'okudu', word: 'okudu', root: 'oku', capitalised: false },
    ]);
    expect([Array.from(starts), Array.from(ends)]).toEqual([
      [3, 11],
      [9, 16],
    ]);
  });

  it('finds the same words as a regular expression', async () => {
    const morphology = createMorphology('tr');
    await fc.assert(
      fc.property(awkwardText, (given) => {
        const text = normalise(given, 'tr');
        const { forms, starts, ends } = tokenise(text);
        const expected = [...text.matchAll(WORD)].map(({ 0: surface, index }) => {
          const word = surface.toLocaleLowerCase('tr').replaceAll('i\u0307', 'i');
          return [surface, word, morphology.roots(word)[0], index, index + surface.length];
        });
        expect(forms.map(({ surface, word, root }, i) => [surface, word, root, starts[i], ends[i]])).toEqual(expected);
      }),
      seeded,
    );
  });

  it('reads texts with more words than its shared buffers hold, and very long words', () => {
    const { forms, starts } = tokenise(`${'a '.repeat(100_000)}${'ler'.repeat(100_000)}`);
    expect(forms).toHaveLength(100_001);
    expect(starts[100_000]).toBe(200_000);
    expect(forms[100_000].root).toHaveLength(300_000);
  });
});

describe('the cache of forms', () => {
  function find(cache: FormCache, text: string, collide = false) {
    const units = unitsOf(text);
    const { starts, ends, hashes } = scanWords(text, units);
    return cache.findAll(units, starts, ends, collide ? hashes.fill(7) : hashes).forms.map(({ surface }) => surface);
  }
  function counting(capacity?: number) {
    const made: string[] = [];
    const cache = new FormCache((surface) => {
      made.push(surface);
      return { surface, word: surface, root: surface, capitalised: false };
    }, capacity);
    return { cache, made };
  }
  const words = Array.from({ length: 70_000 }, (_, index) => `w${index}`);

  it('analyses each spelling once while it grows', () => {
    const { cache, made } = counting();
    expect(find(cache, [...words, ...words].join(' ')).join()).toBe([...words, ...words].join());
    expect(made).toHaveLength(words.length);
  });

  it('starts afresh at the next text when full', () => {
    const { cache, made } = counting(3);
    expect(find(cache, 'a b a c a a')).toEqual(['a', 'b', 'a', 'c', 'a', 'a']);
    expect(find(cache, 'a a')).toEqual(['a', 'a']);
    expect(made).toEqual(['a', 'b', 'c', 'a']);
  });

  it('stays exact when every hash is the same', () => {
    const some = [...words.slice(0, 600), ...words.slice(0, 600)];
    expect(find(counting().cache, some.join(' '), true)).toEqual(some);
  });
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCorrector } from '../../language/corrections.ts';
import { normalise } from '../../language/normalise.ts';
import { createTokeniser } from '../../language/tokeniser.ts';
import type { Correction } from '../../schemas/correction.ts';

const tokenise = createTokeniser('tr');
const corrected = (text: string, ...rules: Correction[]) => createCorrector(rules, tokenise)(tokenise(text));
const replace = (word: string, replacement: string): Correction => ({ kind: 'replace-word', word, replacement });
const drop = (word: string): Correction => ({ kind: 'drop-word', word });
const dropSentence = (sentence: string): Correction => ({ kind: 'drop-sentence', sentence });

test.each<[string, Correction[], string]>([
  ['Herkez geldi, herkez gitti.', [replace('herkez', 'herkes')], 'Herkes geldi, herkes gitti.'],
  ['Eyi birşey oldu.', [replace('birşey', 'bir şey'), replace('eyi', 'iyi')], 'İyi bir şey oldu.'],
  ["Ali Ali'yi gördü.", [replace('ali', 'Veli')], "Veli Ali'yi gördü."],
  ['Geldi nbsp, sonra nbsp gitti nbsp.', [drop('nbsp')], 'Geldi, sonra gitti.'],
  ['Hava açtı. Nbsp ılık bir gün.', [drop('nbsp')], 'Hava açtı. Ilık bir gün.'],
  ['Hava açtı. Nbsp nbsp! Gün bitti.', [drop('nbsp')], 'Hava açtı. Gün bitti.'],
  ['Beş harfli bir sözcük kalır.', [{ kind: 'drop-long-words', maxLength: 5 }], 'Beş bir kalır.'],
  [
    'Giriş.\nABONE, OLUN!\nSonuç. Abone olun. Hemen abone olun.',
    [dropSentence('abone olun')],
    'Giriş.\nSonuç. Hemen abone olun.',
  ],
  [
    'Puan: 4,6/5 Hava açtı. Bu puan 4,6/5 idi. Puan 4.',
    [{ kind: 'drop-phrase', phrase: 'puan 4 6 5' }],
    'Hava açtı. Bu idi. Puan 4.',
  ],
  ['Abone olun.', [dropSentence('abone olun')], ''],
])('%j becomes what its rules say', (text, rules, expected) => {
  expect(corrected(text, ...rules).text).toBe(expected);
});

test('a Latin i takes no dot in Ukrainian text', () => {
  const ukrainian = createTokeniser('uk');
  expect(createCorrector([replace('інет', 'internet')], ukrainian)(ukrainian('Інет зник.')).text).toBe(
    'Internet зник.',
  );
});

test('a text that no rule touches comes back as the same object', () => {
  const text = tokenise('Hava açtı.');
  expect(createCorrector([drop('nbsp'), dropSentence('hava')], tokenise)(text)).toBe(text);
});

test('any rules give the words that applying them one by one to lists gives, in normalised text', async () => {
  const word = fc.constantFrom('elma', 'armut', 'incir', 'portakal');
  const words = (maxLength: number) => fc.array(word, { minLength: 1, maxLength });
  const rule = fc.oneof(
    fc.tuple(word, words(2)).map(([from, to]) => replace(from, to.join(' '))),
    word.map(drop),
    words(2).map((list) => dropSentence(list.join(' '))),
    fc.constant<Correction>({ kind: 'drop-long-words', maxLength: 5 }),
  );
  const applyTo = (sentence: string[], rule: Correction) => {
    if (rule.kind === 'drop-sentence') return sentence.join(' ') === rule.sentence ? [] : sentence;
    if (rule.kind === 'drop-long-words') return sentence.filter((word) => word.length <= rule.maxLength);
    return sentence.flatMap((word) =>
      word !== rule.word ? word : 'replacement' in rule ? rule.replacement.split(' ') : [],
    );
  };
  await fc.assert(
    fc.property(
      fc.array(words(4), { maxLength: 5 }),
      fc.array(rule, { maxLength: 5 }),
      fc.constantFrom('. ', '!\n'),
      (sentences, rules, stop) => {
        const text = sentences
          .map((list) => list.join(' ').replace(/^./, (letter) => letter.toLocaleUpperCase('tr')) + stop)
          .join('');
        const result = corrected(text.trim(), ...rules);
        expect(
          result.sentences.map(({ firstWord, endWord }) =>
            result.forms.slice(firstWord, endWord).map((form) => form.word),
          ),
        ).toEqual(
          sentences.map((sentence) => rules.reduce(applyTo, sentence)).filter((sentence) => sentence.length > 0),
        );
        expect(result.text).toBe(normalise(result.text, 'tr'));
      },
    ),
    { seed: 6, numRuns: 1000 },
  );
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createTokeniser } from '../../../language/tokeniser.ts';
import { WordLists } from '../../../pipelines/log/word-lists.ts';

const plainly = ({ forms, sentences }) =>
  ['word', 'root']
    .map((part) =>
      sentences
        .map(({ firstWord, endWord }) =>
          forms
            .slice(firstWord, endWord)
            .map((form) => form[part])
            .join(' '),
        )
        .join('\x1e'),
    )
    .join('\t');

it('equals joining the strings, also when forms of two tokenisers share their indexes', () => {
  const tokenisers = [createTokeniser('tr'), createTokeniser('uk')];
  const lists = new WordLists();
  const piece = fc.oneof(
    fc.constantFrom('Kitapları', 'geldi.', 'Ağacın', '\n', '𝒜b', 'м’яч'),
    fc.string({ unit: 'grapheme' }),
  );
  fc.assert(
    fc.property(fc.array(piece), fc.nat(1), (pieces, which) => {
      const tokenised = tokenisers[which](pieces.join(' '));
      expect(lists.encode(tokenised).toString()).toBe(plainly(tokenised));
    }),
    { seed: 6, numRuns: 300 },
  );
});

it('goes on rightly after its pool has filled', () => {
  const tokenise = createTokeniser('tr');
  const lists = new WordLists();
  for (let text = 0; text < 12; text++) {
    const tokenised = tokenise(
      Array.from({ length: 200 }, (_, word) => `evler ${'ğ'.repeat(5000)}${text}x${word}`).join(' '),
    );
    expect(lists.encode(tokenised).toString() === plainly(tokenised)).toBe(true);
  }
});

import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createTokeniser } from '../../../language/tokeniser.ts';
import { RowWriter } from '../../../pipelines/log/row-writer.ts';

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

function written(writer, tokenised) {
  writer.length = 0;
  writer.list(tokenised, 'word');
  writer.text('\t');
  writer.list(tokenised, 'root');
  return Buffer.from(writer.copy()).toString();
}

it('equals joining the strings, also when forms of two tokenisers share their indexes', async () => {
  const tokenisers = [createTokeniser('tr'), createTokeniser('uk')];
  const writer = new RowWriter();
  const piece = fc.oneof(
    fc.constantFrom('Kitapları', 'geldi.', 'Ağacın', '\n', '𝒜b', 'м’яч'),
    fc.string({ unit: 'grapheme' }),
  );
  await fc.assert(
    fc.property(fc.array(piece), fc.nat(1), (pieces, which) => {
      const tokenised = tokenisers[which](pieces.join(' '));
      expect(written(writer, tokenised)).toBe(plainly(tokenised));
    }),
    { seed: 6, numRuns: 300 },
  );
});

it('goes on rightly after the tokeniser has begun a new vocabulary', () => {
  const tokenise = createTokeniser('tr');
  const writer = new RowWriter();
  for (let text = 0; text < 12; text++) {
    const tokenised = tokenise(
      Array.from({ length: 200 }, (_, word) => `evler ${'ğ'.repeat(5000)}${text}x${word}`).join(' '),
    );
    expect(written(writer, tokenised) === plainly(tokenised)).toBe(true);
  }
});

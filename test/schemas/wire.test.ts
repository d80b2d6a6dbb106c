import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDeliveries, recordOf } from '../../pipelines/records.ts';
import { decodeMessage, encodeMessage } from '../../schemas/wire.ts';
import { articleOf } from '../support/corpus.ts';

const anyText = fc.string({ unit: 'binary' });
const raw = (text, id = 'a') => ({
  kind: 'article',
  via: 'crawl',
  origin: 'o',
  stamp: 5,
  article: articleOf({ id, text }),
});

it('a message comes back from its bytes as it was', async () => {
  await fc.assert(
    fc.property(anyText, anyText, anyText, (id, text, clean) => {
      const message = { ...raw(text, id), recipe: 'r', normalised: { text: clean, title: id, authors: [id] } };
      expect(decodeMessage(encodeMessage(message), 'sentences')).toEqual(message);
    }),
    { seed: 1 },
  );
});

it('bytes that are not a whole message become a dead letter that keeps them', async () => {
  const good = encodeMessage(raw('Bir iki üç.'));
  const cut = fc.nat(good.length - 1).map((length) => good.subarray(0, length));
  await fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), cut), (value) => {
      const [letter] = readDeliveries([{ value, origin: 't/0@9' }], 'normalise');
      expect(letter).toMatchObject({ kind: 'rejected', stage: 'normalise', origin: 't/0@9', bytes: value });
    }),
    { seed: 2 },
  );
  expect(readDeliveries([{ value: good, origin: '' }], 'ngrams')[0].kind).toBe('rejected');
});

it('an article too large for the topic is sent as a dead letter that fits', () => {
  const { record, sent } = recordOf(raw('söz '.repeat(100_000)), 'read', 300_000);
  expect(record.value.length).toBeLessThan(300_000);
  expect(sent.reason).toMatch(/kafka.maxMessageBytes.*only its first/);
});

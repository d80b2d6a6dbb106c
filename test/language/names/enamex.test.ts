import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromEnamex, toEnamex } from '../../../language/names/enamex.ts';

it('tags people and escapes markup in the text', () => {
  expect(toEnamex("<b> Ali'ye & bana", [{ start: 4, end: 7 }])).toBe(
    `&lt;b&gt; <ENAMEX TYPE="PERSON">Ali</ENAMEX>'ye &amp; bana`,
  );
});

it('reads back what it writes', async () => {
  const part = fc.string({ unit: fc.constantFrom('a', '<', '>', '&', 'amp;', '"', '\u00a0x', '</ENAMEX>', '𝐀') });
  await fc.assert(
    fc.property(part, part, part, (before, inside, after) => {
      const name = `A${inside}`;
      const labelled = {
        text: before + name + after,
        persons: [{ start: before.length, end: before.length + name.length }],
      };
      expect(fromEnamex(toEnamex(labelled.text, labelled.persons))).toEqual(labelled);
    }),
    { seed: 3 },
  );
});

it('keeps only people, without the spaces inside their tags', () => {
  expect(fromEnamex('<p><ENAMEX TYPE="LOCATION">Van</ENAMEX>,<enamex type=person> Ali </enamex></p>')).toEqual({
    text: 'Van, Ali ',
    persons: [{ start: 5, end: 8 }],
  });
});

it('refuses tags that do not pair up', () => {
  expect(() => fromEnamex('<ENAMEX TYPE="PERSON">Ali')).toThrow(/never closed/);
  expect(() => fromEnamex('Ali</ENAMEX>')).toThrow(/closes no tag/);
});

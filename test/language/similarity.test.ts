import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearDuplicateGroups, resemblance, sketchOf } from '../../language/similarity.ts';

const words = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

function exactResemblance(first, second) {
  const runs = (list) => new Set(list.slice(2).map((_, index) => list.slice(index, index + 3).join(' ')));
  const [a, b] = [runs(first), runs(second)];
  const shared = [...a].filter((run) => b.has(run)).length;
  return shared / (a.size + b.size - shared);
}

test('case, punctuation and spacing make no difference', () => {
  expect(sketchOf('IŞIK söndü;  İğne\nkayboldu!')).toEqual(sketchOf('ışık söndü iğne kayboldu'));
});

test('texts of one or two words are told apart', () => {
  expect(nearDuplicateGroups(['evet', 'hayır', 'Evet.', 'evet ama', ''].map(sketchOf))).toEqual([[0, 2]]);
});

test('the estimate stays within four standard errors of the exact share', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 3, max: 900 }), fc.nat(300), fc.nat(300), (shared, left, right) => {
      const first = [...words('ortak', shared), ...words('sol', left)];
      const second = [...words('sag', right), ...words('ortak', shared)];
      const estimate = resemblance(sketchOf(first.join(' ')), sketchOf(second.join(' ')));
      expect(Math.abs(estimate - exactResemblance(first, second))).toBeLessThan(0.18);
    }),
    { seed: 1 },
  );
});

test('a lightly edited copy joins its original, and a shared advert joins nothing', () => {
  const advert = words('ilan', 60);
  const texts = words('yazi', 200).map((name) => [...words(`${name}x`, 300), ...advert]);
  texts.push(texts[5].with(100, 'düzeltme'), [...texts[9], 'Yazarın', 'notu'], texts[5]);
  expect(nearDuplicateGroups(texts.map((text) => sketchOf(text.join(' '))))).toEqual([
    [5, 200, 202],
    [9, 201],
  ]);
});

import { expect, test } from 'vitest';
import { partsOf } from '../../infra/clickhouse/list-parts.ts';

test('a part ends before the value that would overfill it, and a longer value goes alone', () => {
  expect(partsOf(['ab', 'cd', 'e', 'uzun bir sözcük', 'f'], 10)).toEqual([
    ['ab', 'cd'],
    ['e'],
    ['uzun bir sözcük'],
    ['f'],
  ]);
});

test('an empty list has no parts', () => {
  expect(partsOf([])).toEqual([]);
});

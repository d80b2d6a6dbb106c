import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { createMorphology } from '../../../language/morphology.ts';
import { GRAMMAR } from '../../../language/turkish/grammar.ts';
import { SOUNDS } from '../../../language/turkish/sounds.ts';
import { junctionAt, SuffixWalk } from '../../../language/turkish/suffix-graph.ts';

const morphology = createMorphology('tr');
const lines = readFileSync(
  createRequire(import.meta.url).resolve('nlptoolkit-dictionary/turkish_dictionary.txt'),
  'utf8',
)
  .split('\n')
  .map((line) => line.split(' '))
  .filter(([root]) => /^\p{L}{2,}$/u.test(root));
const flagged = (...flags: string[]) =>
  lines.filter((line) => flags.every((flag) => line.includes(flag))).map(([root]) => root);
const lacking = (roots: string[], forms: (root: string) => string[]) =>
  roots.filter((root) => !forms(root).some((word) => morphology.analyse(word).some((parse) => parse.root === root)));

it('finds every noun of the dictionary', () => {
  expect(flagged('CL_ISIM').length).toBeGreaterThan(30_000);
  expect(lacking(flagged('CL_ISIM'), (root) => [root])).toEqual([]);
});

it('finds every verb of the dictionary before -Iyor', () => {
  const forms = (root: string) =>
    [root, root.replace(/[aeıiuü]$/, ''), root.replace(/t$/, 'd')].flatMap((stem) =>
      [...'ıiuü'].map((vowel) => `${stem}${vowel}yor`),
    );
  expect(
    lacking(
      flagged('CL_FIIL').filter((root) => !/[oâ]$/.test(root)),
      forms,
    ),
  ).toEqual([]);
});

it('finds every noun in -lIk with its k softened', () => {
  const nouns = flagged('CL_ISIM', 'IS_SD').filter((root) => /..l[ıiuü]k$/.test(root));
  expect(lacking(nouns, (root) => [`${root.slice(0, -1)}ğ${root.at(-2)}`])).toEqual([]);
});

it('names only states that exist, and spells each after every sound', () => {
  const named = Object.values(GRAMMAR).flatMap(({ also = {}, rules = [] }) => [
    ...Object.keys(also),
    ...rules.map((rule) => rule[2]),
  ]);
  expect(named.filter((state) => !(state in GRAMMAR))).toEqual([]);
  const walk = new SuffixWalk(() => {});
  walk.begin('a');
  for (const state in GRAMMAR)
    for (const sound of SOUNDS) expect(() => walk.from(0, junctionAt(state, sound), 0)).not.toThrow();
});

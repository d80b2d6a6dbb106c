import { expect, it } from 'vitest';
import { createMorphology } from '../../../language/morphology.ts';
import { CONTINUING_VERBS, REPORTING_VERBS } from '../../../language/names/lists/reporting-verbs.ts';
import { ReportingVerbs, VERB_FORMS } from '../../../language/names/verb-forms.ts';
import { tokenise } from './support.ts';

const verbs = new ReportingVerbs(createMorphology('tr'));

function read(phrase) {
  const tokenised = tokenise(phrase);
  const use = verbs.endingAt(tokenised, tokenised.forms.length - 1);
  return use && [use.verb, ...Object.keys(VERB_FORMS).filter((form) => use.forms & VERB_FORMS[form])].join(' ');
}

it.each([
  ['de', 'dedi', 'diyen', 'diyerek'],
  ['kaydet', 'kaydetti', 'kaydeden', 'kaydederek'],
  ['söyle', 'söylüyor', 'söyleyen', 'söyleyerek'],
  ['bildir', 'bildirmişti', 'bildiren', 'bildirerek'],
  ['altını çiz', 'altını çizdi', 'altını çizen', 'altını çizerek'],
  ['dile getir', 'dile getirdiler', 'dile getiren', 'dile getirerek'],
  ['dikkat çek', 'dikkat çekti', 'dikkat çeken', 'dikkat çekerek'],
])('reads the four forms of %s', (verb, first, second, third) => {
  expect([first, second, third, `şöyle ${first}`].map(read)).toEqual(
    ['VERB1', 'VERB2', 'VERB3', 'VERB1 VERB4'].map((forms) => `${verb} ${forms}`),
  );
});

it('reads the past tense of every listed verb', () => {
  const past = (stem) => {
    const vowel = stem.match(/[aeıioöuü]/g).at(-1);
    return stem + (/[çfhkpsşt]$/.test(stem) ? 't' : 'd') + 'ııiiuuüü'['aıeiouöü'.indexOf(vowel)];
  };
  for (const verb of REPORTING_VERBS) expect(read(past(verb))).toBe(`${verb} VERB1`);
  for (const verb of CONTINUING_VERBS) expect(read(`şöyle ${past(verb)}`)).toBe(`${verb} VERB4`);
});

it.each(['söylendi', 'söyledim', 'söylemedi', 'belirtildi', 'fotoğraf çekti', 'sürdürdü', 'de', 'yazar', 'bildi'])(
  'does not take "%s" for reported speech',
  (phrase) => expect(read(phrase)).toBeUndefined(),
);

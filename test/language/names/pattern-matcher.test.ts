import { expect, it } from 'vitest';
import { createMorphology } from '../../../language/morphology.ts';
import { candidateOf } from '../../../language/names/candidates.ts';
import { compilePattern, PatternMatcher } from '../../../language/names/pattern-matcher.ts';
import { markText } from '../../../language/names/punctuation.ts';
import { ReportingVerbs } from '../../../language/names/verb-forms.ts';
import { tokenise } from './support.ts';

const verbs = new ReportingVerbs(createMorphology('tr'));

/** How often the matcher reads a word, with a name at every capital of one long sentence. */
function wordsRead(pattern, piece, repeats) {
  const text = markText(tokenise(`${piece.repeat(repeats)} dedi ve gitti`));
  let reads = 0;
  const forms = new Proxy(text.forms, {
    get(target, key) {
      reads++;
      return target[key];
    },
  });
  const matcher = new PatternMatcher({ ...text, forms }, verbs);
  const grammar = compilePattern({ rule: 'test', pattern });
  for (const at of text.capitals)
    matcher.match(grammar, candidateOf(at, [{ kinds: 0, key: '', length: 0, spelling: '' }]), at + 1);
  return reads;
}

it.each([
  ['NAME ... ,|ise ... VERB1 .', 'Ali, '],
  ['NAME ... ve ... ve ... ve ... son', 'Ali ve '],
  ['son ... ve ... NAME', 'Ali ve '],
  ['NAME ... VERB1 .', 'Ali "bir '],
])('reads ten times the words of ten times the text for %s', (pattern, piece) => {
  expect(wordsRead(pattern, piece, 2000) / wordsRead(pattern, piece, 200)).toBeLessThan(11);
});

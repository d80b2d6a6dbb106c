import { lowerCase } from '../casing.ts';
import { memoise } from '../memoise.ts';
import type { Morphology } from '../morphology.ts';
import type { Form } from '../tokens.ts';
import { CONTINUING_VERBS, PRONOMINAL_COMPLEMENTS, REPORTING_VERBS } from './lists/reporting-verbs.ts';

/** The forms of Bayraktar (2007), §3.5.1 and §3.5.2, as bits: dedi; diyen; diyerek; şöyle dedi. */
export const VERB_FORMS = { VERB1: 1, VERB2: 2, VERB3: 4, VERB4: 8 } as const;

/** A reporting verb in a text, from word `first` up to word `end`. */
export interface VerbUse {
  /** Its stem as listed: `söyle`, `altını çiz`. */
  verb: string;
  forms: number;
  first: number;
  end: number;
}

/** Finds the reporting verb whose last word is `forms[last]`. */
export type VerbFinder = (forms: readonly Form[], last: number) => VerbUse | undefined;

/** Active, affirmative and in the third person, so that the verb's subject is the one who speaks. */
const ENDINGS: [suffixes: RegExp, form: number][] = [
  [
    /^(?:past|reported|progressive|aorist|continuous)(?: (?:pastCopula|reportedCopula|assertive|person3pl))*$/,
    VERB_FORMS.VERB1,
  ],
  [/^presentParticiple$/, VERB_FORMS.VERB2],
  [/^(?:byDoing|and|aorist while)$/, VERB_FORMS.VERB3],
];

/** The built-in reporting verbs and the user's, as stems. */
export function reportingVerbs(added: readonly string[] = []): string[] {
  const stems = added.map((verb) => lowerCase(verb, 'tr').replace(/(?<=..)m[ae]k$/, ''));
  return [...new Set([...REPORTING_VERBS, ...stems])];
}

export function createVerbFinder(morphology: Morphology, added?: readonly string[]): VerbFinder {
  const reporting = new Set(reportingVerbs(added));
  const verbs = new Set([...reporting, ...CONTINUING_VERBS]);
  const stems = new Set([...verbs].map((verb) => verb.slice(verb.indexOf(' ') + 1)));
  // A word's likeliest root may be shorter than the listed stem: bildirdi is filed under bil.
  const roots = new Set([...stems].flatMap((stem) => [stem, ...morphology.roots(stem)]));
  const complements = new Set(PRONOMINAL_COMPLEMENTS);
  const read = memoise((word): { stem: string; form: number } => {
    for (const { root, rootClass, suffixes } of morphology.analyse(word)) {
      if (rootClass !== 'verb' || !stems.has(root)) continue;
      const names = suffixes.map((suffix) => suffix.name).join(' ');
      const ending = ENDINGS.find(([pattern]) => pattern.test(names));
      if (ending) return { stem: root, form: ending[1] };
    }
    return { stem: '', form: 0 };
  });

  return (forms, last) => {
    const { root, word, capitalised } = forms[last];
    if (capitalised || !roots.has(root) || word === root) return undefined;
    const { stem, form } = read(word);
    if (form === 0) return undefined;
    let found = form;
    const compound = last > 0 ? `${forms[last - 1].word} ${stem}` : '';
    const verb = verbs.has(compound) ? compound : stem;
    if (!verbs.has(verb)) return undefined;
    let first = verb === compound ? last - 1 : last;
    const complemented = found & VERB_FORMS.VERB1 && first > 0 && complements.has(forms[first - 1].word);
    if (!reporting.has(verb)) found = 0;
    if (complemented) {
      found |= VERB_FORMS.VERB4;
      first--;
    }
    return found === 0 ? undefined : { verb, forms: found, first, end: last + 1 };
  };
}

import { lowerCase } from '../casing.ts';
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
const ENDINGS: [RegExp, number][] = [
  [
    /^(?:[dt][ıiuü]|m[ıiuü]ş(?:t[ıiuü]r?)?|(?:[ıiuü]?yor|[aeıiuü]?r)(?:d[ıiuü]|m[ıiuü]ş)?|m[ae]kt[ae](?:d[ıi]r|yd[ıi]))(?:l[ae]r)?$/,
    VERB_FORMS.VERB1,
  ],
  [/^y?[ae]n$/, VERB_FORMS.VERB2],
  [/^y?(?:[ae]r[ae]k|[ıiuü]p|[aeıiuü]?rken)$/, VERB_FORMS.VERB3],
];

/** The built-in reporting verbs and the user's, as stems. */
export function reportingVerbs(added: readonly string[] = []): string[] {
  const stems = added.map((verb) => lowerCase(verb, 'tr').replace(/(?<=..)m[ae]k$/, ''));
  return [...new Set([...REPORTING_VERBS, ...stems])];
}

export function createVerbFinder(morphology: Morphology, added?: readonly string[]): VerbFinder {
  const reporting = new Set(reportingVerbs(added));
  const verbs = new Set([...reporting, ...CONTINUING_VERBS]);
  const roots = new Set([...verbs].map((verb) => verb.slice(verb.indexOf(' ') + 1)));
  const complements = new Set(PRONOMINAL_COMPLEMENTS);
  const readings = new WeakMap<Form, number>();

  function formOf(form: Form): number {
    let found = readings.get(form);
    if (found !== undefined) return found;
    found = 0;
    for (const { root, rootClass, suffixes } of morphology.analyse(form.word)) {
      if (rootClass !== 'verb' || root !== form.root) continue;
      const ending = suffixes.map((suffix) => suffix.text).join('');
      found |= ENDINGS.find(([pattern]) => pattern.test(ending))?.[1] ?? 0;
    }
    readings.set(form, found);
    return found;
  }

  return (forms, last) => {
    const form = forms[last];
    if (form.capitalised || !roots.has(form.root)) return undefined;
    let found = formOf(form);
    if (found === 0) return undefined;
    const compound = last > 0 ? `${forms[last - 1].word} ${form.root}` : '';
    const verb = verbs.has(compound) ? compound : form.root;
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

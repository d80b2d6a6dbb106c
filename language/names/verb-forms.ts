import { lowerCase } from '../casing.ts';
import { memoise } from '../memoise.ts';
import type { Morphology } from '../morphology.ts';
import type { TokenisedText } from '../tokens.ts';
import { FormSet } from './form-set.ts';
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

/** Active, affirmative and in the third person, so that the verb's subject is the one who speaks. */
const ENDINGS: [suffixes: RegExp, form: number][] = [
  [
    /^(?:past|reported|progressive|aorist|continuous)(?: (?:pastCopula|reportedCopula|assertive|person3pl))*$/,
    VERB_FORMS.VERB1,
  ],
  [/^presentParticiple$/, VERB_FORMS.VERB2],
  [/^(?:byDoing|and|aorist while)$/, VERB_FORMS.VERB3],
];

interface Reading {
  stem: string;
  form: number;
}

const complements = new Set(PRONOMINAL_COMPLEMENTS);

/** A verb as users type it, as it is listed: `Altını çizmek` is `altını çiz`. */
export function verbStem(typed: string): string {
  return lowerCase(typed.normalize('NFC'), 'tr')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\S\S)m[ae]k$/, '');
}

/** The built-in reporting verbs and the user's. Their forms are read by the morphology, not listed. */
export class ReportingVerbs {
  /** Every `Form.root` that a verb's last word can have. It may be shorter than the stem: bildirdi is filed under bil. */
  readonly roots: ReadonlySet<string>;
  readonly #reporting: ReadonlySet<string>;
  readonly #verbs: ReadonlySet<string>;
  /** By last word, and then by first. */
  readonly #compounds = new Map<string, Map<string, string>>();
  readonly #read: (word: string) => Reading;
  readonly #usable = new FormSet(({ capitalised, root }) => !capitalised && this.roots.has(root));

  constructor(morphology: Morphology, added: readonly string[] = []) {
    this.#reporting = new Set([...REPORTING_VERBS, ...added.map(verbStem)]);
    this.#verbs = new Set([...this.#reporting, ...CONTINUING_VERBS]);
    const stems = new Set<string>();
    for (const verb of this.#verbs) {
      const [stem, opener] = verb.split(' ').reverse();
      stems.add(stem);
      if (opener) this.#compounds.set(stem, (this.#compounds.get(stem) ?? new Map()).set(opener, verb));
    }
    this.roots = new Set([...stems].flatMap((stem) => [stem, ...morphology.roots(stem)]));
    this.#read = memoise((word) => {
      const parses = morphology.analyse(word);
      let likeliest = '';
      for (const { root, rootClass, suffixes } of parses) {
        if (rootClass !== 'verb' || suffixes.length === 0) continue;
        // The lexicon leaves some causatives to the grammar: anımsa-t.
        const caused = suffixes[0].name === 'causative' && stems.has(root + suffixes[0].text);
        const stem = caused ? root + suffixes[0].text : root;
        if (!stems.has(stem)) continue;
        const names = suffixes
          .slice(caused ? 1 : 0)
          .map((suffix) => suffix.name)
          .join(' ');
        const ending = ENDINGS.find(([pattern]) => pattern.test(names));
        if (ending) return { stem, form: ending[1] };
        likeliest ||= stem;
      }
      return { stem: parses[0]?.rootClass === 'verb' ? likeliest : '', form: 0 };
    });
  }

  /** The reporting verb, in one of the four forms, whose last word stands at `last`. */
  endingAt(text: TokenisedText, last: number): VerbUse | undefined {
    if (!this.#usable.has(text, last)) return undefined;
    const { forms } = text;
    const { stem, form } = this.#read(forms[last].word);
    if (form === 0) return undefined;
    const verb = this.#verbOf(forms[last - 1]?.word ?? '', stem);
    if (!this.#verbs.has(verb)) return undefined;
    const first = verb === stem ? last : last - 1;
    const plain = this.#reporting.has(verb) ? form : 0;
    if (form === VERB_FORMS.VERB1 && complements.has(forms[first - 1]?.word))
      return { verb, forms: plain | VERB_FORMS.VERB4, first: first - 1, end: last + 1 };
    return plain === 0 ? undefined : { verb, forms: plain, first, end: last + 1 };
  }

  /** The reporting verb that a word ends after the word `before`, in any tense, person or voice. */
  inAnyForm(before: string, word: string): string | undefined {
    const verb = this.#verbOf(before, this.#read(word).stem);
    return this.#reporting.has(verb) ? verb : undefined;
  }

  /** The first words of the compound verbs. */
  compoundOpeners(): string[] {
    return [...this.#compounds.values()].flatMap((byOpener) => [...byOpener.keys()]);
  }

  #verbOf(before: string, stem: string): string {
    return this.#compounds.get(stem)?.get(before) ?? stem;
  }
}

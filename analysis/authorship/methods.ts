import { UsageError } from '../../schemas/errors.ts';
import type { Attribution, Method } from './method.ts';
import { delta } from './methods/delta.ts';
import { ensemble } from './methods/ensemble.ts';
import { grammar } from './methods/grammar.ts';
import { specificNgrams } from './methods/specific-ngrams.ts';
import { styleMarkers } from './methods/style-markers.ts';
import { tfidfCosine } from './methods/tfidf-cosine.ts';
import type { Prose } from './prose.ts';

/** The first is the default. */
export const METHODS: Method[] = [ensemble, specificNgrams, tfidfCosine, styleMarkers, grammar, delta];

/** With fewer words of evidence than this, no method names an author. */
export const MIN_TEXT_WORDS = 40;

export type Verdict = 'named' | 'too short' | NonNullable<Attribution['refusal']>;

export function verdictOf(text: Prose, { refusal }: Attribution): Verdict {
  return text.forms.length < MIN_TEXT_WORDS ? 'too short' : (refusal ?? 'named');
}

export function methodNamed(name: string = METHODS[0].name): Method {
  const method = METHODS.find((candidate) => candidate.name === name.toLowerCase());
  if (!method)
    throw new UsageError(`No method is called "${name}". Choose from ${METHODS.map(({ name }) => name).join(', ')}.`);
  return method;
}

export function variantNamed({ name, variants }: Method, variant: string = variants[0]): string {
  if (variants.includes(variant.toLowerCase())) return variant.toLowerCase();
  throw new UsageError(`The method ${name} has no variant "${variant}". Choose from ${variants.join(', ')}.`);
}

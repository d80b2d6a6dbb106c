import { createPersonFinder } from '../../language/names/person-finder.ts';
import { createTokeniser } from '../../language/tokeniser.ts';
import type { LabelledText, NameMethod } from '../../schemas/mention.ts';
import type { Settings } from '../../schemas/settings/settings.ts';

export interface NameScore {
  method: NameMethod;
  labelled: number;
  found: number;
  correct: number;
  precision: number;
  recall: number;
  'f0.5': number;
  f1: number;
  f2: number;
}

/** Van Rijsbergen's measure, in which recall counts β times as much as precision (Bayraktar 2007, equation 4-3). */
function fMeasure(precision: number, recall: number, beta: number): number {
  return precision + recall === 0 ? 0 : ((beta ** 2 + 1) * precision * recall) / (beta ** 2 * precision + recall);
}

/** Scores each method on labelled texts. A name is correct only if both ends of its span are. */
export async function evaluateNames(
  texts: AsyncIterable<LabelledText> | Iterable<LabelledText>,
  methods: readonly NameMethod[],
  settings: Pick<Settings, 'names' | 'morphology'>,
): Promise<NameScore[]> {
  const tokenise = createTokeniser('tr', settings.morphology);
  const runs = methods.map((method) => ({
    method,
    find: createPersonFinder(settings.names, method),
    found: 0,
    correct: 0,
  }));
  let labelled = 0;
  for await (const { text, persons } of texts) {
    const spans = new Set(persons.map(({ start, end }) => `${start} ${end}`));
    const tokenised = tokenise(text);
    labelled += spans.size;
    for (const run of runs) {
      const mentions = run.find(tokenised);
      run.found += mentions.length;
      run.correct += mentions.filter(({ start, end }) => spans.has(`${start} ${end}`)).length;
    }
  }
  return runs.map(({ method, found, correct }) => {
    const precision = correct / Math.max(found, 1);
    const recall = correct / Math.max(labelled, 1);
    const [half, f1, f2] = [0.5, 1, 2].map((beta) => fMeasure(precision, recall, beta));
    return { method, labelled, found, correct, precision, recall, 'f0.5': half, f1, f2 };
  });
}

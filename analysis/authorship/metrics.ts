import { mean, range, ratio, sum } from './numbers.ts';

const Z_95 = 1.959964;

/** A test text's author, and the first candidate; undefined where the method had no evidence to rank by. */
export interface Outcome {
  author: string;
  guess: string | undefined;
}

export interface Metrics {
  texts: number;
  accuracy: number;
  /** The bounds of a 95% interval. */
  low: number;
  high: number;
  macroF1: number;
}

/** Wilson's score interval (1927), which stays sound near 0 and 1 and on few texts. */
export function wilsonInterval(correct: number, texts: number): [number, number] {
  const centre = correct + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((correct * (texts - correct)) / texts + Z_95 ** 2 / 4);
  return [Math.max(0, (centre - reach) / (texts + Z_95 ** 2)), Math.min(1, (centre + reach) / (texts + Z_95 ** 2))];
}

/** A row for each true author, and a column for each guess with a last one for none. */
export function confusionOf(outcomes: Outcome[], authors: string[]): number[][] {
  const matrix = authors.map(() => range(authors.length + 1).fill(0));
  for (const { author, guess } of outcomes) {
    matrix[authors.indexOf(author)][guess === undefined ? authors.length : authors.indexOf(guess)]++;
  }
  return matrix;
}

/** Macro F1 is the mean over the authors who have test texts. */
export function metricsOf(confusion: number[][]): Metrics {
  const texts = sum(confusion.map(sum));
  const correct = sum(confusion.map((row, author) => row[author]));
  const [low, high] = wilsonInterval(correct, texts);
  const scores = confusion.flatMap((row, author) =>
    sum(row) === 0 ? [] : [(2 * row[author]) / (sum(row) + sum(confusion.map((other) => other[author])))],
  );
  return { texts, accuracy: ratio(correct, texts), low, high, macroF1: mean(scores) };
}

export interface NgramRow {
  author: string;
  /** The accuracy of n = 1, 2, … */
  byLength: number[];
  atLeastOne: number;
  /** Texts on which every n that gave an answer gave the right one. */
  all: number;
}

/** Örücü's table 3.7, from the same texts' outcomes under each n. The last row is the mean of the authors'. */
export function ngramTable(outcomesByLength: Outcome[][]): NgramRow[] {
  const [first] = outcomesByLength;
  const rows = [...new Set(first.map(({ author }) => author))].map((author) => {
    const guesses = first.flatMap((outcome, text) =>
      outcome.author === author ? [outcomesByLength.map((outcomes) => outcomes[text].guess)] : [],
    );
    const share = (holds: (own: Outcome['guess'][]) => boolean): number =>
      guesses.filter(holds).length / guesses.length;
    return {
      author,
      byLength: outcomesByLength.map((_, n) => share((own) => own[n] === author)),
      atLeastOne: share((own) => own.includes(author)),
      all: share((own) => own.includes(author) && own.every((guess) => guess === author || guess === undefined)),
    };
  });
  const average = (value: (row: NgramRow) => number): number => mean(rows.map(value));
  return rows.concat({
    author: '(average)',
    byLength: outcomesByLength.map((_, n) => average((row) => row.byLength[n])),
    atLeastOne: average((row) => row.atLeastOne),
    all: average((row) => row.all),
  });
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Zero where there is nothing to divide by. */
export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export function mean(values: number[]): number {
  return ratio(sum(values), values.length);
}

/** The sample standard deviation. */
export function deviation(values: number[]): number {
  const centre = mean(values);
  return values.length < 2 ? 0 : Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

export function dot(first: ArrayLike<number>, second: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < first.length; at++) total += first[at] * second[at];
  return total;
}

export function cosine(first: number[], second: number[]): number {
  return ratio(dot(first, second), Math.sqrt(dot(first, first) * dot(second, second)));
}

export function softmax(scores: number[]): number[] {
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = sum(odds);
  return odds.map((value) => value / total);
}

/** The indexes from the highest score to the lowest. Ties keep their order. */
export function ranking(scores: number[]): number[] {
  return [...scores.keys()].sort((first, second) => scores[second] - scores[first]);
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** At most `count` of the items, evenly spaced. */
export function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  return range(count).map((index) => items[Math.floor(((index + 0.5) * items.length) / count)]);
}

/** The items in order, cut into `count` parts whose sizes differ by one at most. */
export function evenParts<Item>(items: Item[], count: number): Item[][] {
  const cut = (index: number): number => Math.floor((items.length * index) / count);
  return range(count).map((index) => items.slice(cut(index), cut(index + 1)));
}

export interface Scale {
  means: number[];
  deviations: number[];
}

export function scaleOf(rows: number[][]): Scale {
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  return { means: columns.map(mean), deviations: columns.map(deviation) };
}

/** A column that never varies scores zero. */
export function zScores(row: number[], { means, deviations }: Scale): number[] {
  return row.map((value, column) => (deviations[column] < 1e-12 ? 0 : (value - means[column]) / deviations[column]));
}

/**
 * One rule of corpus correction (Örücü 2009, chapter 4). `word`, `phrase` and `sentence` hold words as the corpus counts them,
 * lower-cased and joined by single spaces, so a rule matches whatever the case and the punctuation.
 */
export type Correction =
  | { kind: 'replace-word'; word: string; replacement: string }
  | { kind: 'drop-word'; word: string }
  | { kind: 'drop-long-words'; maxLength: number }
  | { kind: 'drop-phrase'; phrase: string }
  | { kind: 'drop-sentence'; sentence: string };

const LATIN = 'aceiïopxyABCEHIÏKMOPTX';
const CYRILLIC = 'асеіїорхуАВСЕНІЇКМОРТХ';
const LOOK_ALIKE = new RegExp(`[${LATIN}]`, 'g');
const OTHER_LATIN = new RegExp(`(?![${LATIN}])[A-Za-zÀ-ɏ]`);

const NOT_LATIN = "\\u0300-\\u036fЀ-ӿ'’ʼ";
const IN_WORD = `[A-Za-zÀ-ɏ${NOT_LATIN}]`;
/** A whole word whose first Latin letter is a look-alike. */
const SUSPECT_WORD = new RegExp(`(?<!${IN_WORD})[${NOT_LATIN}]*[${LATIN}]${IN_WORD}*`, 'g');
/** The conjunction і before a Cyrillic word. A capital after a word is left, since it is a numeral: Петро I. */
const LONE_I = /(?:(?<![\p{L}\p{N}])i|(?<![\p{L}\p{N}] ?)I)(?=,? [Ѐ-ӿ])/gu;

/** Replaces Latin letters typed for their Cyrillic twins, in words that are otherwise Cyrillic. Keeps the length. */
export function foldLookAlikes(text: string): string {
  if (text.search(LOOK_ALIKE) < 0) return text;
  return text.replace(SUSPECT_WORD, foldWord).replace(LONE_I, twinOf);
}

function foldWord(word: string): string {
  return /[Ѐ-ӿ]/.test(word) && !OTHER_LATIN.test(word) ? word.replace(LOOK_ALIKE, twinOf) : word;
}

function twinOf(letter: string): string {
  return CYRILLIC[LATIN.indexOf(letter)];
}

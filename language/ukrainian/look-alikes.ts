const LATIN = 'aceiïopxyABCEHIÏKMOPTX';
const CYRILLIC = 'асеіїорхуАВСЕНІЇКМОРТХ';
const LOOK_ALIKE = new RegExp(`[${LATIN}]`, 'g');
const OTHER_LATIN = new RegExp(`(?![${LATIN}])[A-Za-zÀ-ɏ]`);

const NOT_LATIN = "\\u0300-\\u036fЀ-ӿ'’ʼ";
const IN_WORD = `[A-Za-zÀ-ɏ${NOT_LATIN}]`;
/** A whole word whose first Latin letter is a look-alike. */
const SUSPECT_WORD = new RegExp(`(?<!${IN_WORD})[${NOT_LATIN}]*[${LATIN}]${IN_WORD}*`, 'g');
/** The conjunction і before a Cyrillic word. A capital after a word is left, since it is a numeral: Петро I. */
const LONE_I = new RegExp(`(?:(?<![\\p{L}\\p{N}])i|(?<![\\p{L}\\p{N}] ?)I)(?=,?[^\\S\\n]+[${LATIN}]{0,3}[Ѐ-ӿ])`, 'gu');

/** Replaces Latin letters typed for their Cyrillic twins, in NFC words that are otherwise Cyrillic. */
export function foldLookAlikes(text: string): string {
  return text.search(LOOK_ALIKE) < 0 ? text : text.replace(SUSPECT_WORD, foldWord);
}

/** Does the same for the one-letter word і, which only its neighbour shows to be Cyrillic. Keeps the length. */
export function foldLoneI(text: string): string {
  return text.replace(LONE_I, twinOf);
}

function foldWord(word: string): string {
  return /[Ѐ-ӿ]/.test(word) && !OTHER_LATIN.test(word) ? word.replace(LOOK_ALIKE, twinOf) : word;
}

function twinOf(letter: string): string {
  return CYRILLIC[LATIN.indexOf(letter)];
}

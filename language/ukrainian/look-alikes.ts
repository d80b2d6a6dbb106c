const LATIN = 'aceiïopxyABCEHIÏKMOPTX';
const CYRILLIC = 'асеіїорхуАВСЕНІЇКМОРТХ';
const LOOK_ALIKE = new RegExp(`[${LATIN}]`, 'g');
const OTHER_LATIN = new RegExp(`(?![${LATIN}])\\p{Script=Latin}`, 'u');

/** Replaces Latin letters typed for their Cyrillic twins, in words that are otherwise Cyrillic. Keeps the length. */
export function foldLookAlikes(text: string): string {
  if (text.search(LOOK_ALIKE) < 0) return text;
  return text.replace(/[\p{L}\p{M}]+(?:'\p{L}[\p{L}\p{M}]*)*/gu, (word) =>
    /\p{Script=Cyrillic}/u.test(word) && !OTHER_LATIN.test(word)
      ? word.replace(LOOK_ALIKE, (letter) => CYRILLIC[LATIN.indexOf(letter)])
      : word,
  );
}

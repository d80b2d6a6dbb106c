/** The high vowel that harmony asks for next. */
const HARMONIES = ['ı', 'i', 'u', 'ü'] as const;

/** The last letter, as far as a suffix can tell letters apart. */
const ENDINGS = ['lowVowel', 'highVowel', 'l', 'r', 'voiced', 'voiceless'] as const;
export type Ending = (typeof ENDINGS)[number];

/** What a spelling allows after it: `kitab` needs a vowel, `kitap` takes anything else, and `bekl` only -Iyor. */
const FOLLOWERS = ['any', 'vowel', 'notVowel', 'y', 'progressive', 'passive'] as const;
export type Follower = (typeof FOLLOWERS)[number];

/** All that the next suffix needs to know of the letters before it. */
export interface Sound {
  readonly harmony: (typeof HARMONIES)[number];
  readonly ending: Ending;
  readonly follower: Follower;
}

export const SOUNDS: readonly Sound[] = FOLLOWERS.flatMap((follower) =>
  ENDINGS.flatMap((ending) => HARMONIES.map((harmony) => ({ harmony, ending, follower }))),
);

/** Where the sound stands in `SOUNDS`. */
export function soundIndex({ harmony, ending, follower }: Sound): number {
  return (
    (FOLLOWERS.indexOf(follower) * ENDINGS.length + ENDINGS.indexOf(ending)) * HARMONIES.length +
    HARMONIES.indexOf(harmony)
  );
}

const HARMONY: Readonly<Record<string, Sound['harmony']>> = {
  a: 'ı',
  â: 'ı',
  ı: 'ı',
  e: 'i',
  i: 'i',
  î: 'i',
  o: 'u',
  u: 'u',
  û: 'u',
  ö: 'ü',
  ü: 'ü',
};
const FRONTED = { ı: 'i', i: 'i', u: 'ü', ü: 'ü' } as const;
const SOFTENED: Readonly<Record<string, string>> = { p: 'b', ç: 'c', t: 'd', k: 'ğ', g: 'ğ' };
const CIRCUMFLEXED: Readonly<Record<string, string>> = { â: 'a', î: 'i', û: 'u' };

export function isVowel(letter: string): boolean {
  return HARMONY[letter] !== undefined;
}

export function syllableCount(text: string): number {
  let count = 0;
  for (const letter of text) if (isVowel(letter)) count++;
  return count;
}

function endingOf(letter: string): Ending {
  if (isVowel(letter)) return 'aâe'.includes(letter) ? 'lowVowel' : 'highVowel';
  if (letter === 'l' || letter === 'r') return letter;
  return 'fstkçşhp'.includes(letter) ? 'voiceless' : 'voiced';
}

/** `before` is the harmony so far, which holds if the text has no vowel. */
export function soundOf(text: string, follower: Follower = 'any', before: Sound['harmony'] = 'i'): Sound {
  let at = text.length - 1;
  while (at >= 0 && !isVowel(text[at])) at--;
  return { harmony: at < 0 ? before : HARMONY[text[at]], ending: endingOf(text[text.length - 1]), follower };
}

/** Loans such as saat and alkol take front vowels after a back one. */
export function fronted(sound: Sound): Sound {
  return { ...sound, harmony: FRONTED[sound.harmony] };
}

/** kitap → kitab, renk → reng */
export function softened(text: string): string {
  if (text.endsWith('nk')) return `${text.slice(0, -1)}g`;
  const last = text[text.length - 1];
  return text.slice(0, -1) + (SOFTENED[last] ?? last);
}

export function hasCircumflex(text: string): boolean {
  return /[âîû]/.test(text);
}

export function withoutCircumflex(text: string): string {
  return text.replace(/[âîû]/g, (vowel) => CIRCUMFLEXED[vowel]);
}

/** Spells a suffix template (see grammar.ts) by vowel and consonant harmony. */
export function spell(template: string, before: Sound): string {
  const afterVowel = before.ending.endsWith('Vowel');
  const letters = template.replace(/^\((.)\)/, (_, buffer: string) =>
    'AI'.includes(buffer) === afterVowel ? '' : buffer,
  );
  let sound = before;
  let text = '';
  for (const letter of letters) {
    const voiceless = sound.ending === 'voiceless';
    if (letter === 'A') text += 'ıu'.includes(sound.harmony) ? 'a' : 'e';
    else if (letter === 'I') text += sound.harmony;
    else if (letter === 'D') text += voiceless ? 't' : 'd';
    else if (letter === 'C') text += voiceless ? 'ç' : 'c';
    else text += letter;
    sound = soundOf(text, 'any', before.harmony);
  }
  return text;
}

/** The words of a name or a slug in lower case and without diacritics: "İlkay IŞIK" and `ilkay-isik` agree. */
export function plainWords(text: string): string[] {
  const bare = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i');
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A name's letters alone, which is all that `IlkayIsik`, `ilkay_isik` and "İlkay Işık" share. */
export function nameKey(text: string): string {
  return plainWords(text).join('');
}

/** Whether one name is the other, perhaps with a title, a middle name or a first name left out. */
export function isSameName(first: string, second: string): boolean {
  const [shorter, longer] = [plainWords(first), plainWords(second)].sort((a, b) => a.length - b.length);
  return shorter.length > 0 && (shorter.join('') === longer.join('') || shorter.every((word) => longer.includes(word)));
}

/** Two to five capitalised words or initials. */
export function looksLikeName(text: string): boolean {
  return text.length <= 50 && /^\p{Lu}[\p{L}.'’-]*( \p{Lu}[\p{L}.'’-]*){1,4}$/u.test(text);
}

/** Whether a slug's key spells a name, perhaps with its first names changed or left out. */
export function spells(key: string, name: string): boolean {
  return key === nameKey(name) || (looksLikeName(name) && key.endsWith(plainWords(name).slice(-1)[0]));
}

// Names, headings, slugs and column titles are compared whatever their case, diacritics and punctuation.

function folded(text: string): string {
  return text.normalize('NFD').toLowerCase().replaceAll('ı', 'i');
}

/** "İlkay IŞIK" and `ilkay-isik` have the same words. */
export function plainWords(text: string): string[] {
  return (
    folded(text)
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** The letters and digits alone, which is all that `IlkayIsik`, `ilkay_isik` and "İlkay Işık" share. */
export function keyOf(text: string): string {
  return folded(text).replace(/[^\p{L}\p{N}]+/gu, '');
}

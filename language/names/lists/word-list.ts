/** The entries of a list written as lower-case text. White space parts entries, and `_` joins the words of one. */
export function wordList(text: string): string[] {
  return text.trim().replace(/\s+/g, '\n').replaceAll('_', ' ').split('\n');
}

import { createPersonFinder } from '../../../language/names/person-finder.ts';
import { createTokeniser } from '../../../language/tokeniser.ts';
import { nameSettings } from '../../../schemas/settings/names.ts';

export const tokenise = createTokeniser('tr');

/** Finds people under the given settings. Every person in these tests is made up. */
export function finder(settings = {}, method?) {
  const find = createPersonFinder(nameSettings.parse(settings), method);
  const mentions = (text: string) =>
    find(tokenise(text)).map((mention) => ({ ...mention, name: text.slice(mention.start, mention.end) }));
  return { mentions, names: (text: string) => mentions(text).map((mention) => mention.name) };
}

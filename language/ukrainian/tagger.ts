import { memoise } from '../memoise.ts';
import type { SentenceTagger, Tag, TaggedWord } from '../tags.ts';
import { adjoinsNext } from '../tokens.ts';
import { wordList } from '../word-list.ts';
import { ENDINGS, WORDS } from './word-classes.ts';

/** An ending says nothing of a word that is little more than the ending. */
const SHORTEST_STEM = 2;

function tableOf(lists: readonly (readonly [Tag, string])[]): Map<string, Tag> {
  return new Map(
    lists.toReversed().flatMap(([tag, items]) => wordList(items).map((item): [string, Tag] => [item, tag])),
  );
}

/** Closed classes from lists and open classes from endings, then a few rules on neighbours. */
export function createUkrainianTagger(): SentenceTagger {
  const words = tableOf(WORDS);
  const endings = tableOf(ENDINGS);
  const longestEnding = Math.max(...[...endings.keys()].map((ending) => ending.length));

  const tagByEnding = (word: string): Tag => {
    if (/^\d/.test(word)) return 'NUM';
    if (!/^\p{Script=Cyrillic}/u.test(word)) return 'X';
    for (let length = Math.min(longestEnding, word.length - SHORTEST_STEM); length > 0; length--) {
      const tag = endings.get(word.slice(-length));
      if (tag) return tag;
    }
    return 'NOUN';
  };
  const alone = memoise(
    (word): TaggedWord => ({ pos: words.get(word) ?? tagByEnding(word), root: word, parse: undefined }),
  );

  return (text, { firstWord, endWord }) => {
    const { forms } = text;
    const tagged = forms.slice(firstWord, endWord).map(({ word }) => alone(word));
    return tagged.map((word, position) => {
      const index = firstWord + position;
      if (words.has(word.root) || word.pos === 'NUM' || word.pos === 'X') return word;
      const afterPreposition = tagged[position - 1]?.pos === 'ADP' && adjoinsNext(text, index - 1);
      const next = tagged.at(position + 1)?.pos;
      const qualifies = word.pos === 'ADJ' && (next === 'NOUN' || next === 'ADJ') && adjoinsNext(text, index);
      if (position > 0 && forms[index].capitalised && word.pos !== 'VERB' && !qualifies)
        return { ...word, pos: 'PROPN' };
      if (afterPreposition && (word.pos === 'VERB' || word.pos === 'ADV')) return { ...word, pos: 'NOUN' };
      return word;
    });
  };
}

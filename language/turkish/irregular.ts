import type { WordClass } from '../parse.ts';
import { wordList, wordSet } from '../word-list.ts';
import type { Follower } from './sounds.ts';

/** A spelling that no rule gives, or that leads to a state of the grammar other than its class's own. */
interface IrregularStem {
  readonly wordClass: WordClass;
  readonly state: string;
  readonly spelling: string;
  readonly follower: Follower;
}

/** Each row lists roots, as `root` or `root:spelling`. A root spelled as itself leaves its class's usual state. */
const ROWS: readonly (readonly [WordClass, state: string, roots: string, Follower?])[] = [
  ['pronoun', 'firstPerson', 'ben biz'],
  ['pronoun', 'pronounDative', 'ben:ban sen:san'],
  ['pronoun', 'demonstrative', 'bu şu o'],
  ['pronoun', 'reflexive', 'kendi kimi biri hangi'],
  [
    'pronoun',
    'possessed3',
    `hepsi birbiri birbirleri hiçbiri hiçbirisi birisi birileri birçoğu birçokları birkaçı çoğu kimisi başkası böylesi diğeri
     hangisi öbürü ötekisi tümü`,
  ],
  ['pronoun', 'relative', 'öteki beriki öbürkü'],
  ['pronoun', 'compoundStem', 'birbiri:birbir hiçbiri:hiçbir biri:bir birçoğu:birçoğ birkaçı:birkaç'],
  ['pronoun', 'ownPossessive', 'hep'],
  ['pronoun', 'possessable', 'ne:ney', 'vowel'],
  ['noun', 'possessable', 'su:suy akarsu:akarsuy karasu:karasuy özsu:özsuy', 'vowel'],
  ['verb', 'shortVerb', 'de:di ye:yi', 'y'],
  ['noun', 'possessed3', 'cami:camii'],
  ['verb', 'freeCopula', 'i'],
  ['question', 'question', 'mi mi:mı mi:mu mi:mü'],
  ['pronoun', 'elidedPlace', 'bura:bur şura:şur ora:or nere:ner'],
  ['noun', 'elidedPlace', 'içeri:içer dışarı:dışar ileri:iler yukarı:yukar'],
  ['verb', 'question', 'değil'],
];

export const IRREGULAR_STEMS = new Map<string, IrregularStem[]>();
for (const [wordClass, state, roots, follower = 'any'] of ROWS) {
  for (const item of wordList(roots)) {
    const [root, spelling = root] = item.split(':');
    IRREGULAR_STEMS.getOrInsert(root, []).push({ wordClass, state, spelling, follower });
  }
}

/** The verbs of one syllable whose aorist is -Ir. */
export const NARROW_VERBS = wordSet('al bil bul dur gel gör kal ol öl san var ver vur');

/** States that these roots lead to beside their class's own. */
export const EXTRA_STATES: readonly (readonly [WordClass, state: string, roots: ReadonlySet<string>])[] = [
  ['noun', 'time', wordSet('akşam an ay gece hafta sabah sefer sene sezon yarın yıl zaman')],
  ['noun', 'roundedTime', wordSet('gün bugün dün')],
  ['postposition', 'time', wordSet('kadar')],
  ['adverb', 'time', wordSet('daha demin evvel önce sonra şimdi')],
];

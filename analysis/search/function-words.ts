import { WORDS as UKRAINIAN_WORDS } from '../../language/ukrainian/word-classes.ts';
import { wordList, wordSet } from '../../language/word-list.ts';
import type { Language } from '../../schemas/article.ts';

export interface FunctionWords {
  /** Stopped with every suffix. */
  roots: ReadonlySet<string>;
  /** Stopped only in this form, since their roots carry meaning: kaç (how many), but not kaçtı (fled). */
  words: ReadonlySet<string>;
}

const UKRAINIAN_CLASSES = ['ADP', 'CCONJ', 'SCONJ', 'PART', 'AUX', 'PRON', 'DET'];

/** Model-written lists of words that say nothing of a text's subject, however rare they are. */
export const FUNCTION_WORDS: Readonly<Record<Language, FunctionWords>> = {
  tr: {
    roots: wordSet(`
      ve veya veyahut yahut ya da de ki ile ama fakat ancak lakin oysa oysaki halbuki hâlbuki çünkü zira eğer şayet madem
      mademki meğer hem hatta üstelik ayrıca yani yoksa ise bile
      için gibi kadar göre diye rağmen üzere beri dolayı ötürü itibaren dek dair ait ilişkin sonra önce
      ben sen o biz siz bu şu bura ora kendi biri birisi hepsi birbiri hiçbiri herkes kimse şey
      bir her hiç hiçbir bazı birçok birkaç birtakım tüm bütün daha en çok pek hep
      böyle şöyle öyle böylece işte artık yine gene zaten sadece henüz belki acaba
      mi mı mu mü ne kim hangi hangisi nere nasıl niçin niye
      ol değil`),
    words: wordSet(`
      kaç kaçtır kaçıncı kaçında kaçta neden nedir nelerdir neresi neresidir kimdir var vardır yok olarak tarafından
      dahi değin şurada`),
  },
  uk: {
    roots: new Set([
      ...UKRAINIAN_WORDS.flatMap(([tag, words]) => (UKRAINIAN_CLASSES.includes(tag) ? wordList(words) : [])),
      ...wordList('де коли куди звідки чому навіщо так там тут вже ще також дуже'),
    ]),
    words: new Set(),
  },
};

import type { SentenceRules } from '../sentence-rules.ts';
import { wordSet } from '../word-list.ts';

export const UKRAINIAN_SENTENCES: SentenceRules = {
  leading: wordSet(`проф акад доц канд вул просп пров бул пл наб ім св преп митр єп ген тов гр див напр
    мал рис табл стор тел буд кв оз смт м с о п`),
  leadingIfCapitalised: wordSet('ол вол мих ів ст'),
  inner: wordSet('обл ред вид укр англ нім рос лат грец т ч'),
  trailing: wordSet('р рр ст грн коп тис млн млрд ін д км кг см мм га год хв е'),
  openers: wordSet(`а але і й та проте однак це цей ця ці той він вона воно вони я ми ти ви так тоді тепер потім тому
    як що коли якщо у в на за після не`),
  quotative: /^(?:сказа|каже|спита|відповів|відповіла)/,
  ordinalStop: false,
};

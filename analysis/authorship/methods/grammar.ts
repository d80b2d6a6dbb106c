/**
 * A stochastic grammar of each author's sentences as sequences of tags. A nonterminal is the tags read so far, and a
 * rule's probability is the share of the sentences with that opening that go on with the rule's tag.
 *
 * Two grammars' similarity is the sum, over the sentence structures they share, of the product of the smaller of the
 * two probabilities at each rule. So read, it is symmetric, 1 for a text and itself, and 0 with nothing shared.
 */

import type { Corpus, Method, Table } from '../method.ts';
import { deviation, dot, mean, range, ranking, ratio, spread, sum } from '../numbers.ts';
import { type Prose, sentenceRanges, TAG_LETTERS } from '../prose.ts';

/** Ends every structure; it stands for the paper's empty rule. */
const END = '.';
/** Sorts after every tag letter. */
const BEYOND = '~';
const PARTS = 3;
/** Student's t for two degrees of freedom at 95%, two-sided. */
const STUDENT_T = 4.303;
const TEXTS_OF_PART = 10;
const RULES_IN_TABLE = 200;

/** The paper's tags, by tag letter. A capital letter marks a predicate, which tells a verb from a participle. */
const TERMINALS: Record<string, string> = {
  [TAG_LETTERS.NOUN]: 'n',
  [TAG_LETTERS.VERB.toUpperCase()]: 'v',
  [TAG_LETTERS.VERB]: 'prtcpl',
  [TAG_LETTERS.PRON]: 'prn',
  [TAG_LETTERS.ADJ]: 'adj',
  [TAG_LETTERS.CCONJ]: 'cnj',
  [TAG_LETTERS.ADV]: 'adv',
  [TAG_LETTERS.ADP]: 'prp',
  [TAG_LETTERS.INTJ]: 'intrj',
  [TAG_LETTERS.PART]: 'prt',
  [END]: 'ε',
};
/** Tags that the paper lacks, and those that stand for them. */
const MERGED: Record<string, string> = {
  [TAG_LETTERS.PROPN]: TAG_LETTERS.NOUN,
  [TAG_LETTERS.X]: TAG_LETTERS.NOUN,
  [TAG_LETTERS.DET]: TAG_LETTERS.PRON,
  [TAG_LETTERS.NUM]: TAG_LETTERS.ADJ,
  [TAG_LETTERS.SCONJ]: TAG_LETTERS.CCONJ,
  [TAG_LETTERS.AUX]: TAG_LETTERS.PART,
};
const LETTERS = Object.keys(TERMINALS).join('');
const TO_MERGE = new RegExp(`[^${LETTERS}]`, 'g');

/** Every sentence's structure, sorted, so that the sentences with one opening are a range. */
export type Grammar = string[];

interface AuthorGrammar {
  /** The structures, one a line. */
  lines: string;
  /** The mean similarity of the author's texts to the rest of their work, and half its confidence interval. */
  usual: number;
  margin: number;
}

export function grammarOf(texts: Prose[]): Grammar {
  return texts
    .flatMap((text) => {
      const tags = text.tags().replace(TO_MERGE, (letter) => MERGED[letter.toLowerCase()] ?? letter.toLowerCase());
      return sentenceRanges(text).map(([start, end]) => tags.slice(start, end) + END);
    })
    .sort();
}

function firstNotBefore(grammar: Grammar, bound: string): number {
  let low = 0;
  for (let high = grammar.length; low < high;) {
    const middle = (low + high) >> 1;
    if (grammar[middle] < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

function sentencesOpening(grammar: Grammar, opening: string): number {
  return firstNotBefore(grammar, opening + BEYOND) - firstNotBefore(grammar, opening);
}

/** The probability of the rule that reads the last tag of `opening`. */
function ruleProbability(grammar: Grammar, opening: string): number {
  return sentencesOpening(grammar, opening) / sentencesOpening(grammar, opening.slice(0, -1));
}

export function similarity(text: Grammar, author: Grammar): number {
  let total = 0;
  for (const structure of new Set(text)) {
    if (author[firstNotBefore(author, structure)] !== structure) continue;
    let product = 1;
    for (let length = 1; length <= structure.length; length++) {
      const opening = structure.slice(0, length);
      product *= Math.min(ruleProbability(text, opening), ruleProbability(author, opening));
    }
    total += product;
  }
  return total;
}

/**
 * For the `likelihood` variant, which is not the paper's: nonterminals that end in the same two tags are merged, so that
 * long sentences, which two texts hardly ever share, count too. A rule is three digits in base `LETTERS.length`.
 */
function mergedRuleUses(grammar: Grammar): Float64Array {
  const base = LETTERS.length;
  const uses = new Float64Array(base ** 3);
  let rule = LETTERS.indexOf(END);
  for (const letter of grammar.join('')) {
    rule = (rule * base + LETTERS.indexOf(letter)) % uses.length;
    uses[rule]++;
    if (letter === END) rule = LETTERS.indexOf(END);
  }
  return uses;
}

/** With Laplace's smoothing. */
function logProbabilities(uses: Float64Array): Float64Array {
  const base = LETTERS.length;
  return uses.map((count, rule) => {
    const first = rule - (rule % base);
    return Math.log((count + 1) / (sum(uses.subarray(first, first + base)) + base));
  });
}

/** The paper's interval: the texts in three parts, each compared with the other two. Fewer texts give none. */
function learnAuthor(texts: Prose[]): AuthorGrammar {
  const lines = grammarOf(texts).join('\n');
  if (texts.length < PARTS) return { lines, usual: 0, margin: 0 };
  const means = range(PARTS).map((part) => {
    const rest = grammarOf(texts.filter((_, at) => at % PARTS !== part));
    const own = texts.filter((_, at) => at % PARTS === part);
    return mean(spread(own, TEXTS_OF_PART).map((text) => similarity(grammarOf([text]), rest)));
  });
  return { lines, usual: mean(means), margin: (STUDENT_T * deviation(means)) / Math.sqrt(PARTS) };
}

function extend(model: AuthorGrammar[], added: Corpus): AuthorGrammar[] {
  return model.map((earlier, author) => {
    if (added[author].length === 0) return earlier;
    return { ...earlier, lines: [...earlier.lines.split('\n'), ...grammarOf(added[author])].sort().join('\n') };
  });
}

/** The rules that the most sentences use. Each comes after the rule that leads to it. */
export function rulesOf(grammar: Grammar, title: string, limit = RULES_IN_TABLE): Table {
  const uses = new Map<string, number>();
  for (const structure of grammar) {
    for (let length = 1; length <= structure.length; length++) {
      uses.set(structure.slice(0, length), (uses.get(structure.slice(0, length)) ?? 0) + 1);
    }
  }
  const nonterminal = (opening: string): string =>
    opening === '' ? 'σ' : `A(${[...opening].map((letter) => TERMINALS[letter]).join(' ')})`;
  const rows = [...uses]
    .sort(([, first], [, second]) => second - first)
    .slice(0, limit)
    .map(([opening, sentences]) => [
      nonterminal(opening.slice(0, -1)),
      ruleProbability(grammar, opening),
      TERMINALS[opening.slice(-1)],
      opening.endsWith(END) ? '' : nonterminal(opening),
      sentences,
    ]);
  return { title, columns: ['left', 'probability', 'terminal', 'nonterminal', 'sentences'], rows };
}

export const grammar: Method<AuthorGrammar[]> = {
  name: 'grammar',
  score: 'score',
  variants: ['similarity', 'likelihood'],
  learner: { part: 'grammar', train: (corpus) => corpus.map(learnAuthor), extend },

  load(model, authors) {
    const grammars = model.map(({ lines }) => lines.split('\n'));
    let merged: Float64Array[] | undefined;
    return (text, variant) => {
      const own = grammarOf([text]);
      if (variant === 'likelihood') {
        merged ??= grammars.map((author) => logProbabilities(mergedRuleUses(author)));
        const uses = mergedRuleUses(own);
        const scores = merged.map((rules) => ratio(dot(uses, rules), sum(uses)));
        return { scores, tables: () => [rulesOf(own, "The text's commonest rules")] };
      }
      const scores = grammars.map((author) => similarity(own, author));
      const order = ranking(scores);
      const candidateSet = order.filter((author) => scores[author] + model[author].margin >= scores[order[0]]);
      const tables = (): Table[] => [
        {
          title: "Structural similarity, with each author's 95% interval",
          columns: ['author', 'similarity', 'interval ±', 'usual similarity', 'candidate'],
          rows: order.map((author) => [
            authors[author],
            scores[author],
            model[author].margin,
            model[author].usual,
            candidateSet.includes(author) ? 'yes' : 'no',
          ]),
        },
        rulesOf(own, "The text's commonest rules"),
        rulesOf(grammars[order[0]], `The commonest rules of ${authors[order[0]]}`),
      ];
      return { scores, candidateSet, refusal: scores.some(Boolean) ? undefined : 'no evidence', tables };
    };
  },
};

import type { Mention, NameMethod } from '../../schemas/mention.ts';
import type { NameSettings } from '../../schemas/settings/names.ts';
import { createMorphology } from '../morphology.ts';
import type { TokenisedText } from '../tokens.ts';
import type { Candidate } from './candidates.ts';
import { ClauseReader } from './clauses.ts';
import { linkNames } from './links.ts';
import { NEWS_PATTERNS, THESIS_PATTERNS } from './lists/patterns.ts';
import { namesInNews } from './news-rules.ts';
import { compilePattern } from './pattern-matcher.ts';
import { type MarkedText, markText } from './punctuation.ts';
import { roleOf } from './roles.ts';
import { namesByCapitalisation, namesByLocalGrammar } from './thesis-methods.ts';
import { ReportingVerbs } from './verb-forms.ts';
import { Vocabulary } from './vocabulary.ts';
import { createCommonWordTest } from './weirdness.ts';

/** Finds the people in a Turkish text, in order. The result depends on that text and the settings alone. */
export type PersonFinder = (text: TokenisedText) => Mention[];

const FINDERS = { news: namesInNews, 'local-grammar': namesByLocalGrammar, capitalisation: namesByCapitalisation };
const PATTERNS = {
  news: [...THESIS_PATTERNS, ...NEWS_PATTERNS],
  'local-grammar': THESIS_PATTERNS,
  capitalisation: [],
};

/** Make one and keep it: it classifies each spelling once. */
export function createPersonFinder(settings: NameSettings = {}, method: NameMethod = 'news'): PersonFinder {
  const vocabulary = new Vocabulary(settings);
  const verbs = new ReportingVerbs(createMorphology('tr'), settings.verbs);
  const commonWords = createCommonWordTest(settings);
  const ownPatterns = method === 'capitalisation' ? [] : (settings.patterns ?? []);
  const grammars = [...ownPatterns, ...PATTERNS[method]].map(compilePattern);

  return (tokenised) => {
    const marked = markText(tokenised);
    const clauses = new ClauseReader(marked, grammars, verbs);
    return mentionsOf(marked, FINDERS[method](marked, vocabulary, clauses, commonWords), clauses);
  };
}

function mentionsOf(marked: MarkedText, names: readonly Candidate[], clauses: ClauseReader): Mention[] {
  const { starts, sentences } = marked;
  const persons = linkNames(marked, names);
  const reports = clauses.reports(names);
  let sentence = 0;
  return names.map((name, at) => {
    while (sentences[sentence].endWord <= name.first) sentence++;
    const clause = reports[at];
    return {
      start: starts[name.first],
      end: starts[name.end - 1] + name.words[name.words.length - 1].length,
      sentence,
      person: persons[at],
      role: roleOf(marked, name),
      rule: clause?.rule ?? name.rule,
      verb: clause?.verb ?? '',
      quotation: clause?.quotation ?? '',
    };
  });
}

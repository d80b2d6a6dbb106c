// Accuracy against labelled text: node dist/bench/annotation.js FILE [tr|uk]
// A CoNLL-U treebank scores roots and tags. Any other file is one sentence a line, and scores the splitter.
import { text as readAll } from 'node:stream/consumers';
import { printRows } from '../app/output.ts';
import { openText } from '../crawlers/files/input.ts';
import { createAnnotator } from '../language/annotation.ts';
import { lowerCase } from '../language/casing.ts';
import { snowballStemmer } from './snowball.ts';

/** Treebanks disagree on these pairs, so each counts as one tag. */
const MERGED: Record<string, string> = { PROPN: 'NOUN', AUX: 'VERB', SCONJ: 'CCONJ', DET: 'PRON' };
const SENTENCES_A_PARAGRAPH = 10;

const [path, languageName] = process.argv.slice(2);
if (!path) throw new Error('Give a CoNLL-U file, or a file with one sentence a line.');
const language = languageName === 'uk' ? 'uk' : 'tr';
const annotate = createAnnotator(language);

/** The words of a sentence that are all letters. One that the treebank divides takes its first part's labels. */
function* labelledWords(block: string, text: string): Iterable<{ start: number; lemma: string; tag: string }> {
  const rows = block
    .split('\n')
    .map((line) => line.split('\t'))
    .filter(([id]) => /^[\d-]+$/.test(id));
  let [cursor, covered] = [0, 0];
  for (const [index, [id, form]] of rows.entries()) {
    const [first, last] = id.split('-').map(Number);
    if (first <= covered) continue;
    covered = last ?? first;
    const start = text.indexOf(form, cursor);
    if (start < 0) continue;
    cursor = start + form.length;
    const [, , lemma, tag] = rows[last ? index + 1 : index];
    if (/^\p{L}+$/u.test(form) && !/\p{L}/u.test(text.charAt(start - 1)))
      yield { start, lemma: lowerCase(lemma, language), tag };
  }
}

function wordScores(treebank: string): object {
  const stemmer = snowballStemmer();
  const right = { tag: 0, root: 0, 'among four roots': 0, "Snowball's stem": 0 };
  let words = 0;
  for (const block of treebank.trim().split('\n\n')) {
    const text = /^# text = (.*)/m.exec(block)?.[1] ?? '';
    const tokens = annotate(text).sentences.flatMap((sentence) => sentence.tokens);
    for (const { start, lemma, tag } of labelledWords(block, text)) {
      words++;
      const token = tokens.find((candidate) => candidate.start === start);
      if (!token) continue;
      right.tag += Number((MERGED[token.pos] ?? token.pos) === (MERGED[tag] ?? tag));
      right.root += Number(token.root === lemma);
      right['among four roots'] += Number(token.roots.slice(0, 4).includes(lemma));
      right["Snowball's stem"] += Number(stemmer.stem(token.word) === lemma);
    }
  }
  const measures = Object.entries(right).slice(0, language === 'tr' ? undefined : 1);
  return { words, ...Object.fromEntries(measures.map(([name, count]) => [name, count / words])) };
}

function boundaryScores(file: string): object {
  const lines = file
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  let [boundaries, found, right] = [0, 0, 0];
  for (let first = 0; first < lines.length; first += SENTENCES_A_PARAGRAPH) {
    const group = lines.slice(first, first + SENTENCES_A_PARAGRAPH);
    const expected = group.slice(1).map((_, index) => group.slice(0, index + 1).join(' ').length + 1);
    const starts = annotate(group.join(' '))
      .sentences.slice(1)
      .map(({ start }) => start);
    boundaries += expected.length;
    found += starts.length;
    right += starts.filter((start) => expected.includes(start)).length;
  }
  return { boundaries, precision: right / found, recall: right / boundaries, F1: (2 * right) / (found + boundaries) };
}

const content = await readAll(openText(path));
await printRows([/^# text = /m.test(content) ? wordScores(content) : boundaryScores(content)], {});

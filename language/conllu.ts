import type { AnnotatedSentence, Annotation } from './annotation.ts';
import { composed } from './characters.ts';
import { decodeEntities } from './entities.ts';
import { hideTags } from './markup.ts';

interface Line {
  form: string;
  lemma: string;
  pos: string;
  spaceAfter: boolean;
  notes: string[];
}

const INVISIBLES = /(?![\t-\r])[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
/** A run of one mark is one token, as an ellipsis typed as three periods is. */
const SPACE_OR_MARK = /(\s+)|(\S)\2{0,99}/gu;

/**
 * An article in CoNLL-U (universaldependencies.org/format.html), with its punctuation as tokens. There is no syntax,
 * so HEAD and DEPREL are empty. MISC holds the suffixes, person names, and each word's offsets in the text.
 */
export function toConllu(id: string, given: string, { sentences, persons }: Annotation): string {
  const text = hideTags(given);
  const name = id.replace(/[\s\p{Cc}]+/gu, '_');
  let person = 0;
  const personNote = (start: number): string[] => {
    while (person < persons.length && persons[person].end <= start) person++;
    if (person === persons.length || persons[person].start > start) return [];
    return [`NER=${persons[person].start === start ? 'B' : 'I'}-PER`];
  };
  const blocks = sentences.map((sentence, index) => {
    const lines = linesOf(text, sentence, personNote);
    const plain = lines.map(({ form, spaceAfter }) => (spaceAfter ? `${form} ` : form)).join('');
    const rows = lines.map(({ form, lemma, pos, spaceAfter, notes }, at) => {
      const misc = (spaceAfter ? notes : ['SpaceAfter=No', ...notes]).join('|') || '_';
      return `${at + 1}\t${form}\t${lemma}\t${pos}\t_\t_\t_\t_\t_\t${misc}\n`;
    });
    return `# sent_id = ${name}-${index + 1}\n# text = ${plain.trimEnd()}\n${rows.join('')}\n`;
  });
  return blocks.length === 0 ? '' : `# newdoc id = ${name}\n${blocks.join('')}`;
}

function visible(text: string): string {
  return composed(decodeEntities(text).replace(INVISIBLES, ''));
}

function linesOf(text: string, sentence: AnnotatedSentence, personNote: (start: number) => string[]): Line[] {
  const lines: Line[] = [];
  const addPunctuation = (between: string): void => {
    if (between === ' ' && lines.length > 0) lines[lines.length - 1].spaceAfter = true;
    else {
      for (const [form, space] of visible(between).matchAll(SPACE_OR_MARK)) {
        if (!space)
          lines.push({
            form,
            lemma: form,
            pos: /^(?![%‰§#&@*])\p{P}/u.test(form) ? 'PUNCT' : 'SYM',
            spaceAfter: false,
            notes: [],
          });
        else if (lines.length > 0) lines[lines.length - 1].spaceAfter = true;
      }
    }
  };
  let at = sentence.start;
  for (const { start, end, root, pos, suffixes } of sentence.tokens) {
    addPunctuation(text.slice(at, start));
    const notes = [
      ...personNote(start),
      ...(suffixes.length > 0 ? [`Suffixes=${suffixes.join(',')}`] : []),
      `TokenRange=${start}:${end}`,
    ];
    // A word may have been divided at the end of a line.
    lines.push({
      form: visible(text.slice(start, end)).replace(/-?\s+/g, ''),
      lemma: root,
      pos,
      spaceAfter: false,
      notes,
    });
    at = end;
  }
  addPunctuation(text.slice(at, sentence.end));
  lines[lines.length - 1].spaceAfter = true;
  return lines;
}

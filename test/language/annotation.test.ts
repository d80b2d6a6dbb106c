import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readColumns } from '../../app/demo/columns.ts';
import { createAnnotator } from '../../language/annotation.ts';
import { toConllu } from '../../language/conllu.ts';
import { normalise } from '../../language/normalise.ts';
import { createTokeniser } from '../../language/tokeniser.ts';
import { awkwardText, seeded, wrap } from './texts.ts';

const annotate = createAnnotator('tr');
const withEntities = fc
  .array(
    fc.oneof(
      awkwardText,
      fc.constantFrom('&uuml;', '&#305;', '&nbsp;', '&rsquo;', '&#x1F600;', '<br>', '<a href="x">'),
    ),
    { maxLength: 4 },
  )
  .map((pieces) => pieces.join(''));

describe('annotation', () => {
  it('gives offsets in the text as received', () => {
    const text = '😀  Bakan Ay&#351;e G&uuml;ler&rsquo;in s&ouml;\u00adzü bitti.&nbsp;Alkışladık.';
    const { sentences, persons } = annotate(text);
    const spans = (items: { start: number; end: number }[]) => items.map(({ start, end }) => text.slice(start, end));
    expect(spans(sentences)).toEqual([text.slice(0, text.indexOf('&nbsp;')), 'Alkışladık.']);
    expect(spans(sentences[0].tokens)).toEqual([
      'Bakan',
      'Ay&#351;e',
      'G&uuml;ler&rsquo;in',
      's&ouml;\u00adzü',
      'bitti',
    ]);
    expect(sentences[0].tokens[3]).toMatchObject({ word: 'sözü', root: 'söz', pos: 'NOUN' });
    expect(spans(persons)).toEqual(['Ay&#351;e G&uuml;ler']);
    expect(persons[0].name).toBe('Ayşe Güler');
  });

  it.each(['tr', 'uk'] as const)(
    'finds the words that the pipeline finds in the normalised text (%s)',
    async (language) => {
      const [annotator, tokenise] = [createAnnotator(language), createTokeniser(language)];
      await fc.assert(
        fc.property(withEntities, (text) => {
          const tokens = annotator(text).sentences.flatMap((sentence) => sentence.tokens);
          expect(tokens.map(({ word }) => word)).toEqual(
            tokenise(normalise(text, language)).forms.map(({ word }) => word),
          );
          expect(tokens.every(({ root, roots }) => roots[0] === root)).toBe(true);
        }),
        { ...seeded, numRuns: 1000 },
      );
    },
  );

  it('reads a hard-wrapped article as it reads the clean one', () => {
    const labels = (text: string) =>
      annotate(text).sentences.map(({ tokens }) => tokens.map(({ root, pos }) => `${root}/${pos}`));
    for (const { text } of readColumns().slice(0, 10)) {
      expect(labels(wrap(text.split(/\n+/), 70, '\r\n'))).toEqual(labels(text));
    }
  });
});

describe('CoNLL-U', () => {
  it('writes words and punctuation as tokens', () => {
    const text = 'Ahmet Kaya, "%5 az..." dedi.';
    expect(toConllu('a\n1', text, annotate(text)).split('\n')).toEqual([
      '# newdoc id = a_1',
      '# sent_id = a_1-1',
      `# text = ${text}`,
      '1\tAhmet\tahmet\tPROPN\t_\t_\t_\t_\t_\tNER=B-PER|TokenRange=0:5',
      '2\tKaya\tkaya\tPROPN\t_\t_\t_\t_\t_\tSpaceAfter=No|NER=I-PER|TokenRange=6:10',
      '3\t,\t,\tPUNCT\t_\t_\t_\t_\t_\t_',
      '4\t"\t"\tPUNCT\t_\t_\t_\t_\t_\tSpaceAfter=No',
      '5\t%\t%\tSYM\t_\t_\t_\t_\t_\tSpaceAfter=No',
      '6\t5\t5\tNUM\t_\t_\t_\t_\t_\tTokenRange=14:15',
      '7\taz\taz\tADJ\t_\t_\t_\t_\t_\tSpaceAfter=No|TokenRange=16:18',
      '8\t...\t...\tPUNCT\t_\t_\t_\t_\t_\tSpaceAfter=No',
      '9\t"\t"\tPUNCT\t_\t_\t_\t_\t_\t_',
      '10\tdedi\tde\tVERB\t_\t_\t_\t_\t_\tSpaceAfter=No|Suffixes=past|TokenRange=23:27',
      '11\t.\t.\tPUNCT\t_\t_\t_\t_\t_\t_',
      '',
      '',
    ]);
  });

  it('always has ten filled columns', async () => {
    await fc.assert(
      fc.property(withEntities, (text) => {
        for (const line of toConllu('x', text, annotate(text)).split('\n')) {
          expect(line).toMatch(/^(?:|# .+|\d+(?:\t\S+){9})$/);
        }
      }),
      { ...seeded, numRuns: 1000 },
    );
  });
});

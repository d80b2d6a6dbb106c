import { type Command, Option } from 'commander';
import type { Annotation } from '../../language/annotation.ts';
import type { Article } from '../../schemas/article.ts';
import { NAME_METHODS, type NameMethod } from '../../schemas/mention.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { addOutputOptions, type OutputFlags, printRows, write } from '../output.ts';
import { addReadOptions, type ReadFlags, readOptionsOf } from '../read-options.ts';

interface Flags extends OutputFlags, ReadFlags {
  format?: 'conllu' | 'enamex';
  method?: NameMethod;
}

type Annotated = Pick<Article, 'id' | 'text'> & { annotation: Annotation };

export function register(program: Command): void {
  const command = addOutputOptions(program.command('annotate'))
    .description('show the sentences, words, roots, parts of speech and people of articles, storing nothing')
    .argument('<path...>', 'files, folders or standard input (-)')
    .addOption(
      new Option('--format <format>', 'write CoNLL-U, or the text with MUC ENAMEX tags on people')
        .choices(['conllu', 'enamex'])
        .conflicts(['json', 'csv']),
    )
    .addOption(new Option('--method <method>', 'how people are found (default: news)').choices(NAME_METHODS));
  addReadOptions(command).action(action(annotate));
}

async function annotate(context: Context, paths: string[], flags: Flags): Promise<void> {
  const articles = annotateFiles(context, paths, flags);
  if (flags.format) {
    const [{ toConllu }, { toEnamex }] = await Promise.all([
      import('../../language/conllu.ts'),
      import('../../language/names/enamex.ts'),
    ]);
    for await (const { id, text, annotation } of articles) {
      await write(
        flags.format === 'conllu' ? toConllu(id, text, annotation) : `${toEnamex(text, annotation.persons)}\n\n`,
      );
    }
  } else if (flags.json || flags.csv) await printRows(rowGroups(articles, flags), flags);
  // A table for each article, so that a large file is never held whole.
  else for await (const rows of rowGroups(articles, flags)) await printRows(rows, flags);
}

async function* annotateFiles(context: Context, paths: string[], flags: Flags): AsyncIterable<Annotated> {
  const [{ readArticles }, { createAnnotator }] = await Promise.all([
    import('../../crawlers/files/read.ts'),
    import('../../language/annotation.ts'),
  ]);
  const { language = 'tr', morphology, names } = context.settings;
  const annotator = createAnnotator(language, { morphology, names, nameMethod: flags.method });
  for await (const readings of readArticles(paths, readOptionsOf(flags))) {
    for (const reading of readings) {
      if (reading.kind === 'rejected') {
        context.tally.reject(reading);
        continue;
      }
      const { id, text } = reading.article;
      yield { id, text, annotation: annotator(text) };
    }
  }
}

async function* rowGroups(articles: AsyncIterable<Annotated>, { json }: Flags): AsyncIterable<object[]> {
  for await (const { id, annotation } of articles) yield json ? [{ id, ...annotation }] : wordRows(id, annotation);
}

function wordRows(id: string, { sentences, persons }: Annotation): object[] {
  let next = 0;
  return sentences.flatMap(({ tokens }, index) =>
    tokens.map(({ start, end, word, root, pos, suffixes }) => {
      while (next < persons.length && persons[next].end <= start) next++;
      const person = next < persons.length && persons[next].start < end ? persons[next].person : '';
      return { id, sentence: index + 1, word, root, pos, suffixes: suffixes.join(' '), person };
    }),
  );
}

import { type Command, Option } from 'commander';
import type { z } from 'zod';
import type { VerbStudy } from '../../analysis/people/verb-study.ts';
import { GiveUpError, UsageError } from '../../schemas/errors.ts';
import { NAME_METHODS, type NameMethod } from '../../schemas/mention.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { action } from '../action.ts';
import { addComparisonOptions } from '../comparison-options.ts';
import type { Context } from '../context.ts';
import { addOutputOptions, type OutputFlags, printRows, write } from '../output.ts';
import { addSelectionOptions, repeated } from '../selection-options.ts';

export function register(program: Command): void {
  const people = program.command('people').description('who is in the news, with whom, and what they said');
  const question = (name: string, isDefault: boolean = false): Command =>
    addOutputOptions(addSelectionOptions(people.command(name, { isDefault })));
  const anyone = 'a full name or a surname, in any case';

  question('top', true)
    .description('the most mentioned people')
    .argument('[name...]', anyone)
    .option('--by <group>', 'rank within each author, source, day, week, month or year')
    .option('--top <n>', 'how many people, in all or in each group (default: 20)')
    .action(action(top));
  question('trend')
    .description("a person's mentions over time")
    .argument('<name...>', anyone)
    .option('--by <period>', 'day, week, month or year (default: month)')
    .action(action(trend));
  question('together')
    .description('people who are mentioned together')
    .argument('[name...]', anyone)
    .option('--within <unit>', 'article or sentence (default: article)')
    .option('--top <n>', 'how many pairs (default: 20)')
    .action(action(together));
  question('said')
    .description('who said what, newest first')
    .argument('[name...]', anyone)
    .option('--verb <verb>', 'only this reporting verb, such as söyle or söylemek')
    .option('--quoted', 'only direct speech')
    .option('--top <n>', 'how many statements (default: 20)')
    .action(action(said));
  question('mentions')
    .description('mentions with their sentences and the rules that found them, newest first')
    .argument('[name...]', anyone)
    .option('--top <n>', 'how many mentions (default: 20)')
    .action(action(mentions));
  addOutputOptions(addComparisonOptions(people.command('verbs')))
    .description('test whether one part of the corpus uses reporting verbs as another does, and rank those that differ')
    .option('--category <name>', 'only this category (repeatable)', repeated)
    .option('--against-category <name>', 'compare with this category (repeatable)', repeated)
    .option('--alpha <level>', 'the level of significance (default: 0.05)')
    .action(action(verbs));
  addOutputOptions(people.command('evaluate'))
    .description('score the name finder on labelled text: JSON Lines with spans, or MUC ENAMEX tags')
    .argument('<file>')
    .addOption(new Option('--method <name>', 'score one method (default: all)').choices(NAME_METHODS))
    .action(action(evaluate));
}

function optionsOf<Schema extends z.ZodType>(schema: Schema, name: string[], flags: object): z.output<Schema> {
  return parseOrRefuse(schema, { ...flags, person: name.length > 0 ? name.join(' ') : undefined }, 'options');
}

async function top(context: Context, name: string[], flags: OutputFlags): Promise<void> {
  const { mostMentioned, rankingSchema } = await import('../../analysis/people/ranking.ts');
  const options = optionsOf(rankingSchema, name, flags);
  await printRows(await mostMentioned(await context.store(), options), flags);
}

async function trend(context: Context, name: string[], flags: OutputFlags): Promise<void> {
  const { personTrend, personTrendSchema } = await import('../../analysis/people/trend.ts');
  const options = optionsOf(personTrendSchema, name, flags);
  const points = await personTrend(await context.store(), options);
  if (points.length === 0) context.log.warn('A trend needs dated articles, and none is selected.');
  await printRows(points, flags);
}

async function together(context: Context, name: string[], flags: OutputFlags): Promise<void> {
  const { mentionedTogether, togetherSchema } = await import('../../analysis/people/together.ts');
  const options = optionsOf(togetherSchema, name, flags);
  await printRows(await mentionedTogether(await context.store(), options), flags);
}

async function said(context: Context, name: string[], flags: OutputFlags): Promise<void> {
  const { statementsSchema, whoSaidWhat } = await import('../../analysis/people/mentions.ts');
  const options = optionsOf(statementsSchema, name, flags);
  const rows = await whoSaidWhat(await context.store(), options);
  const brief = rows.map(({ day, person, verb, quotation, text }) => ({
    day,
    person,
    verb,
    said: quotation ? `"${quotation}"` : text,
  }));
  await printRows(flags.json || flags.csv ? rows : brief, flags);
}

async function mentions(context: Context, name: string[], flags: OutputFlags): Promise<void> {
  const { listMentions, mentionListSchema } = await import('../../analysis/people/mentions.ts');
  const options = optionsOf(mentionListSchema, name, flags);
  const rows = await listMentions(await context.store(), options);
  const brief = rows.map(({ day, person, rule, text }) => ({ day, person, rule, text }));
  await printRows(flags.json || flags.csv ? rows : brief, flags);
}

async function verbs(context: Context, flags: OutputFlags): Promise<void> {
  const { studyReportingVerbs, verbStudySchema } = await import('../../analysis/people/verb-study.ts');
  const options = parseOrRefuse(verbStudySchema, flags, 'options');
  const study = await studyReportingVerbs(await context.store(), options);
  await printRows(flags.json ? [study] : study.verbs, flags);
  if (flags.json || flags.csv) return;
  await write('\n');
  await printRows(testsOf(study), flags);
}

function testsOf(study: VerbStudy): object[] {
  const { mannWhitney, afterRemoval, removed } = study;
  const distance = (test: string, { d, z, p }: VerbStudy['normality']): object => ({ test, d, u: null, z, p });
  const ranks = (test: string, { u, z, p }: VerbStudy['mannWhitney']): object => ({ test, d: null, u, z, p });
  return [
    distance('Kolmogorov-Smirnov, the part against a normal curve', study.normality),
    distance('Kolmogorov-Smirnov, the other against a normal curve', study.otherNormality),
    distance('Kolmogorov-Smirnov, the part against the other', study.kolmogorovSmirnov),
    ranks('Mann-Whitney', mannWhitney),
    ...(removed > 0 ? [ranks(`Mann-Whitney without the top ${removed}`, afterRemoval)] : []),
  ];
}

async function evaluate(context: Context, file: string, flags: OutputFlags & { method?: NameMethod }): Promise<void> {
  if (context.settings.language === 'uk') throw new UsageError('People are found in Turkish only.');
  const [{ evaluateNames }, { readLabelledTexts }] = await Promise.all([
    import('../../analysis/people/evaluation.ts'),
    import('../name-files.ts'),
  ]);
  const texts = readLabelledTexts(file, (rejection) => context.tally.reject(rejection));
  const scores = await evaluateNames(texts, flags.method ? [flags.method] : NAME_METHODS, context.settings);
  if (scores[0].labelled === 0)
    throw new GiveUpError(
      `${file} marks no person. Give JSON Lines with \`text\` and \`entities\`, or text with <ENAMEX TYPE="PERSON"> tags.`,
    );
  await printRows(scores, flags);
}

import type { Command } from 'commander';
import type { Evidence } from '../../analysis/authorship/explain.ts';
import type { Answer, Identification } from '../../analysis/authorship/identify.ts';
import { UsageError } from '../../schemas/errors.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { action } from '../action.ts';
import { percent, printSection, printTable, say } from '../authorship-output.ts';
import type { Context } from '../context.ts';
import { addOutputOptions, type OutputFlags, printRows } from '../output.ts';
import { addReadOptions, type ReadFlags, readOptionsOf } from '../read-options.ts';

interface Flags extends OutputFlags, ReadFlags {
  profileVersion?: string;
  explain?: boolean;
  tables?: boolean;
  compare?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('identify')
    .description('say who wrote each text, from the author profiles')
    .argument('[path...]', 'files or folders; without any, or as -, standard input')
    .option('--method <name>', 'ensemble (the default), specific-ngrams, tfidf-cosine, style-markers, grammar or delta')
    .option('--variant <name>', "one of the method's variants, such as words-2, roots-3, selected, mlp or burrows")
    .option('--claimed <author>', 'verify that this author wrote the texts')
    .option('--top <number>', 'how many candidates to give (default: 5)')
    .option('--explain', 'show the telling features, with sentences from the text and the author')
    .option('--tables', "show the method's working")
    .option('--compare', "show every method's answer")
    .option('--profile-version <number>', 'a version other than the one in use');
  addOutputOptions(addReadOptions(command)).action(action(identify));
}

type Row = Identification & { id: string };

async function identify(context: Context, paths: string[], flags: Flags): Promise<void> {
  if (paths.length === 0 && process.stdin.isTTY) throw new UsageError('Name a file, or pipe a text in.');
  const [{ createIdentifier, identifierSchema, CAUTION }, { methodNamed }, { readArticles }] = await Promise.all([
    import('../../analysis/authorship/identify.ts'),
    import('../../analysis/authorship/methods.ts'),
    import('../../crawlers/files/read.ts'),
  ]);
  const options = parseOrRefuse(identifierSchema, { ...flags, version: flags.profileVersion }, 'options');
  // Only the default method has telling features; the others explain themselves by their working.
  if (options.explain && methodNamed(options.method) !== methodNamed()) options.tables = true;
  const store = await context.store();
  const identifyText = await createIdentifier(store, options);

  let firstText = '';
  async function* identified<Shown>(show: (row: Row) => Shown): AsyncIterable<Shown[]> {
    for await (const readings of readArticles(paths.length > 0 ? paths : ['-'], readOptionsOf(flags))) {
      const rows: Shown[] = [];
      for (const reading of readings) {
        if (reading.kind === 'rejected') context.tally.reject(reading);
        else {
          firstText ||= reading.article.text;
          rows.push(show({ id: reading.article.id, ...(await identifyText(reading.article.text)) }));
        }
      }
      yield rows;
    }
  }
  if (flags.json || flags.csv) return printRows(identified(flags.json ? whole : summaryOf), flags);

  const rows = (await Array.fromAsync(identified(whole))).flat();
  // One text gets its explanation unasked.
  if (rows.length === 1 && !options.explain) {
    const explain = await createIdentifier(store, { ...options, version: rows[0].version, explain: true });
    rows[0].evidence = (await explain(firstText)).evidence;
  }
  if (rows.length === 1 || flags.explain || flags.tables || flags.compare) for (const row of rows) await report(row);
  else await printRows(rows.map(summaryOf), flags).then(() => say());
  await say(CAUTION);
}

function whole(row: Row): Row {
  return row;
}

function answerOf({ author, verdict, candidates: [best], stranger }: Answer): object {
  return {
    answer: author ?? verdict,
    nearest: best.author,
    score: best.score,
    ...(stranger !== undefined && { stranger }),
  };
}

function summaryOf(row: Row): object {
  const claim = row.claim && { claim: row.claim.verdict, claimProbability: row.claim.probability };
  return { id: row.id, words: row.words, ...answerOf(row), ...claim };
}

async function report(row: Row): Promise<void> {
  const { id, author, verdict, words, claim, stranger, candidateSet, candidates, evidence } = row;
  await say(
    `${id}: ${author ?? verdict} (${words} words read; ${row.method}, ${row.variant}; profile version ${row.version})`,
  );
  if (claim) await say(`The claim that ${claim.author} wrote it is ${claim.verdict}: ${percent(claim.probability)}.`);
  if (stranger !== undefined && verdict !== 'too short')
    await say(`Chance that its author has no profile: ${percent(stranger)}.`);
  if (candidateSet) await say(`Within the confidence interval: ${candidateSet.join(', ')}.`);
  await printSection(
    'Among the profiled authors',
    candidates.map(({ author, score }) => ({ author, [row.scoreKind]: score })),
  );
  if (evidence && verdict !== 'too short') await printEvidence(evidence);
  await printSection(
    'Every method',
    row.methods?.map((answer) => ({ method: answer.method, ...answerOf(answer) })) ?? [],
  );
  for (const table of row.tables ?? []) await printTable(table);
  await say();
}

async function printEvidence({ author, features }: Evidence): Promise<void> {
  await say();
  await say(`What points to ${author}`);
  for (const { kind, text, weight, ratio, sentence, example } of features) {
    await say(`  +${weight.toFixed(2)}  ${kind} in “${text}”, ${ratio.toFixed(1)} times the usual rate`);
    await say(`         text:   ${sentence}`);
    if (example) await say(`         author: ${example.sentence} (${example.id})`);
  }
}

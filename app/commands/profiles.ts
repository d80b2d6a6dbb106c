import type { Command } from 'commander';
import type { Changes } from '../../analysis/authorship/versions.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { action } from '../action.ts';
import { percent, printSection, printTable, say } from '../authorship-output.ts';
import type { Context } from '../context.ts';
import { addOutputOptions, cell, type OutputFlags, printRows } from '../output.ts';
import { addSelectionOptions } from '../selection-options.ts';

const NEAREST_SHOWN = 5;
const NAMES_SHOWN = 5;

export function register(program: Command): void {
  const profiles = program.command('profiles').description('build, inspect and manage author profiles');
  const versionFlag = ['--profile-version <number>', 'a version other than the one in use'] as const;

  addSelectionOptions(profiles.command('build'))
    .description('make a new version from the current articles, and switch to it')
    .option('--min-words <number>', 'leave out authors with fewer words (default: 300)')
    .option('--full', 'fit everything again, even if few articles are new')
    .option('--json', 'write JSON')
    .action(action(build));
  addOutputOptions(profiles.command('list')).description('list the versions').action(action(list));
  addOutputOptions(profiles.command('authors'))
    .description('list the profiled authors with their statistics')
    .option(...versionFlag)
    .action(action(authors));
  profiles
    .command('show')
    .description("show an author's statistics, distinctive phrases, nearest authors and drift")
    .argument('<author...>')
    .option('--rules <number>', "add this many of the commonest rules of the author's grammar")
    .option(...versionFlag)
    .option('--json', 'write JSON')
    .action(action(show));
  profiles
    .command('use')
    .description('keep one version in use, whatever the service builds later')
    .argument('<version>', 'a number, or "newest" to follow new builds again')
    .action(action(use));
  profiles
    .command('prune')
    .description('delete old versions, but never the one in use')
    .option('--keep <number>', 'how many of the newest to keep', '3')
    .action(action(prune));
}

const versions = (): Promise<typeof import('../../analysis/authorship/versions.ts')> =>
  import('../../analysis/authorship/versions.ts');

function describeChanges({ added, changed, removed, newAuthors, goneAuthors }: Changes): string {
  const named = (names: string[], what: string): string[] =>
    names.length === 0
      ? []
      : [names.length > NAMES_SHOWN ? `${names.length} authors ${what}` : `${what}: ${names.join(', ')}`];
  const articles = `${cell(added)} articles added, ${cell(changed)} changed, ${cell(removed)} removed`;
  return [articles, ...named(newAuthors, 'new'), ...named(goneAuthors, 'gone')].join('; ');
}

async function build(context: Context, flags: OutputFlags & { full?: boolean }): Promise<void> {
  const [{ buildProfiles }, { scopeSchema }, { listVersions, useVersion }] = await Promise.all([
    import('../../pipelines/profiles.ts'),
    import('../../analysis/authorship/snapshot.ts'),
    versions(),
  ]);
  const scope = parseOrRefuse(scopeSchema, flags, 'options');
  const store = await context.store();
  if (process.stderr.isTTY) process.stderr.write('Building author profiles…\n');
  const { version, isNew, reused } = await buildProfiles(store, { scope, full: flags.full });
  await useVersion(store);
  const [summary] = (await listVersions(store)).filter((row) => row.version === version.version);
  if (flags.json) return printRows([{ ...summary, isNew, reused }], flags);
  if (!isNew) return say(`Nothing has changed since version ${version.version}, which is in use.`);

  await say(
    `Version ${version.version} is in use (${version.kind === 'full' ? 'full build' : 'update'}, digest ${version.digest}).`,
  );
  await say(`Changes    ${describeChanges(version.changes)}`);
  await say(
    `Authors    ${summary.authors}${version.leftOutAuthors > 0 ? `; ${version.leftOutAuthors} with less text left out` : ''}`,
  );
  await say(
    `Read       ${cell(version.words)} words in ${cell(version.articles)} of ${cell(version.available)} articles; earlier work reused for ${cell(reused)}`,
  );
  await say(
    `Held back  ${percent(summary.accuracy)} right on ${cell(summary.heldBack)} texts, ${percent(summary.excerptAccuracy)} on 100-word pieces`,
  );
}

async function list(context: Context, flags: OutputFlags): Promise<void> {
  const rows = await (await versions()).listVersions(await context.store());
  if (flags.json) return printRows(rows, flags);
  await printRows(
    rows.map(({ changes, scope: { minWords: _, ...filters }, ...row }) => ({
      ...row,
      changes: `+${changes.added} ~${changes.changed} -${changes.removed}`,
      filters: Object.entries(filters)
        .map(([name, value]) => `${name} ${cell(value)}`)
        .join('; '),
    })),
    flags,
  );
}

interface VersionFlags extends OutputFlags {
  profileVersion?: string;
}

async function authors(context: Context, flags: VersionFlags): Promise<void> {
  const { authorMap, authorMapSchema } = await import('../../analysis/authorship/profile.ts');
  const options = parseOrRefuse(authorMapSchema, { version: flags.profileVersion }, 'options');
  const map = await authorMap(await context.store(), options);
  await printRows(
    flags.json ? map.authors : map.authors.map(({ x: _x, y: _y, wordsPerMark: _marks, ...row }) => row),
    flags,
  );
}

async function show(context: Context, name: string[], flags: VersionFlags): Promise<void> {
  const { authorProfile, profileSchema } = await import('../../analysis/authorship/profile.ts');
  const asked = { ...flags, author: name.join(' '), version: flags.profileVersion };
  const options = parseOrRefuse(profileSchema, asked, 'options');
  const profile = await authorProfile(await context.store(), options);
  if (flags.json) return printRows([profile], flags);

  const { wordsPerMark, ...statistics } = profile.statistics;
  const measures = [
    ...Object.entries(statistics).map(([key, value]) => [
      key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
      value,
    ]),
    ...Object.entries(wordsPerMark).map(([mark, words]) => [`words between ${mark}`, words]),
  ];
  await say(`${profile.author}, profile version ${profile.version}`);
  await printSection(
    'Statistics of the articles read',
    measures.map(([measure, value]) => ({ measure, value: cell(value) })),
  );
  await printSection('Distinctive phrases', profile.phrases);
  await printSection('Nearest authors', profile.nearest.slice(0, NEAREST_SHOWN));
  await printSection('Drift over time', profile.drift);
  if (profile.rules) await printTable(profile.rules);
}

async function use(context: Context, which: string): Promise<void> {
  const { findVersion, useVersion, versionNumber } = await versions();
  const number =
    which === 'newest' ? undefined : parseOrRefuse(versionNumber, which, 'version (a number, or "newest")');
  const store = await context.store();
  await useVersion(store, number);
  const until = number ? '`derlem profiles use newest` or `derlem profiles build`' : 'the next build';
  await say(`Version ${(await findVersion(store)).version} is in use until ${until}.`);
}

async function prune(context: Context, { keep }: { keep: string }): Promise<void> {
  const { pruneVersions, versionNumber } = await versions();
  const count = parseOrRefuse(versionNumber, keep, 'number to keep');
  const pruned = await pruneVersions(await context.store(), count);
  await say(pruned.length > 0 ? `Deleted versions: ${pruned.join(', ')}.` : 'There is no version to delete.');
}

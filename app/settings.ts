import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import { text } from 'node:stream/consumers';
import { messageOf, UsageError } from '../schemas/errors.ts';
import { parseOrRefuse } from '../schemas/parse.ts';
import type { Settings } from '../schemas/settings/settings.ts';
import { settingsSchema } from '../schemas/settings/settings.ts';

type Tree = Record<string, unknown>;

const DEFAULT_FILE = 'derlem.yaml';
const PLAIN_SETTINGS = ['data', 'language', 'threads', 'logLevel', 'logFormat'];
const SECTIONS = ['clickhouse', 'kafka', 'service', 'profiles'] as const;
const FLAGS: Record<string, string[]> = {
  ...Object.fromEntries(PLAIN_SETTINGS.map((name) => [name, [name]])),
  clickhouseUrl: ['clickhouse', 'url'],
  kafkaBrokers: ['kafka', 'brokers'],
  host: ['service', 'host'],
  port: ['service', 'port'],
};

/** Flags override the environment, which overrides the file. `kafka.saslMechanism` is DERLEM_KAFKA_SASL_MECHANISM. */
export async function loadSettings(flags: Tree, environment: NodeJS.ProcessEnv = process.env): Promise<Settings> {
  const tree = await readSettingsFile((flags.config as string | undefined) ?? environment.DERLEM_CONFIG);
  const paths = [
    ...PLAIN_SETTINGS.map((name) => [name]),
    ...SECTIONS.flatMap((section) =>
      Object.keys(settingsSchema.shape[section].unwrap().shape).map((name) => [section, name]),
    ),
  ];
  for (const path of paths) {
    const variable = `DERLEM_${path.join('_').replace(/[A-Z]/g, '_$&').toUpperCase()}`;
    assign(tree, path, environment[variable] || undefined);
  }
  for (const [flag, path] of Object.entries(FLAGS)) assign(tree, path, flags[flag]);
  return parseOrRefuse(settingsSchema, tree, 'settings');
}

export function secretsOf({ clickhouse, kafka, service, crawl }: Settings): string[] {
  const inAddresses = [clickhouse.url, crawl.proxy].map((url) => unescapeUrl(URL.parse(url ?? '')?.password ?? ''));
  return [clickhouse.password, kafka.password, service.password, ...inAddresses];
}

async function readSettingsFile(named: string | undefined): Promise<Tree> {
  if (!named && !existsSync(DEFAULT_FILE)) return {};
  const path = named || DEFAULT_FILE;
  const [{ parse }, { openText }] = await Promise.all([import('yaml'), import('../crawlers/files/input.ts')]);
  try {
    const tree = parse(await text(openText(path))) ?? {};
    if (typeof tree !== 'object' || Array.isArray(tree)) throw new Error('it must hold `name: value` pairs');
    if (typeof tree.names?.reference === 'string') {
      const { readNameReference } = await import('./frequency-list.ts');
      tree.names.reference = await readNameReference(resolve(dirname(path), tree.names.reference));
    }
    // A section whose lines are all commented out reads as null.
    return Object.fromEntries(Object.entries(tree).filter(([, value]) => value !== null));
  } catch (error) {
    // Only the first line: the rest quotes the file, which may hold a password.
    throw new UsageError(`Cannot read the settings in ${path}: ${messageOf(error).split('\n')[0].replace(/:$/, '')}`);
  }
}

function assign(tree: Tree, [name, inner]: string[], value: unknown): void {
  if (value !== undefined) tree[name] = inner ? { ...(tree[name] as Tree), [inner]: value } : value;
}

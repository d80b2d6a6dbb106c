import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { parse } from 'yaml';
import { startNewspaper } from '../../app/demo/newspaper.ts';
import { literal } from '../../infra/clickhouse/quoting.ts';
import { packageFile } from '../../schemas/package-file.ts';
import { commandLine, jsonLinesFile } from '../support/derlem.ts';

const read = (path) => readFileSync(packageFile(`infra/grafana/${path}`), 'utf8');
const dashboards = readdirSync(packageFile('infra/grafana/dashboards')).map((name) =>
  JSON.parse(read(`dashboards/${name}`)),
);
const panels = dashboards.flatMap((dashboard) => dashboard.panels);
const [dataSource] = parse(read('provisioning/datasources/derlem.yaml')).datasources;

const variables = { phrase: 'bir' };
let ask: (sql: string) => Promise<string>;

beforeAll(async () => {
  const derlem = commandLine();
  const newspaper = await startNewspaper({ intervalMs: 0, published: Infinity });
  await derlem.run('crawl', newspaper.url, '--delay', '0').finally(newspaper.close);
  await derlem.attempt('ingest', jsonLinesFile([{ id: 'boş', text: '…' }]));
  await derlem.run('profiles', 'build');
  const { url } = await derlem.serve('run');
  // As a reader, with the macros that the data source would expand.
  ask = async (sql) => {
    const body = sql
      .replace(/\$__timeFilter\((\w+)\)/g, '$1 BETWEEN toDateTime(0) AND now() + 60')
      .replace(/\$\{(\w+):sqlstring\}/g, (_, name) => literal(variables[name]));
    const reply = await fetch(url, { method: 'POST', body });
    if (!reply.ok) throw new Error(await reply.text());
    return reply.text();
  };
  const queried = dashboards.flatMap(({ templating }) => templating.list).filter(({ type }) => type === 'query');
  for (const { name, query } of queried) variables[name] = (await ask(query)).split('\n')[0];
});

it.each(panels.map((panel) => [panel.title, panel]))(
  'the panel "%s" has rows on the demo newspaper',
  async (_title, { datasource, targets }) => {
    expect(datasource).toEqual({ type: dataSource.type, uid: dataSource.uid });
    expect(await ask(targets[0].rawSql)).not.toBe('');
  },
);

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadSettings, secretsOf } from '../../app/settings.ts';
import { withoutSecrets } from '../../infra/log.ts';
import { scratchFolder } from '../support/derlem.ts';

function yamlFile(content) {
  const path = join(scratchFolder(), 'derlem.yaml');
  writeFileSync(path, content);
  return path;
}

it('flags override the environment, which overrides the file', async () => {
  const config = yamlFile(
    'data: file\nlogLevel: warn\nnames:\nkafka:\n  brokers: [a:1]\n  partitions: 2\n  tls: true\n',
  );
  const environment = {
    DERLEM_DATA: 'variable',
    DERLEM_KAFKA_BROKERS: 'b:1, c:2',
    DERLEM_KAFKA_TLS: 'false',
    DERLEM_CLICKHOUSE_URL: '',
    DERLEM_PROFILES_AUTOMATIC: 'false',
  };
  expect(await loadSettings({ config, data: 'flag' }, environment)).toMatchObject({
    data: 'flag',
    logLevel: 'warn',
    profiles: { automatic: false },
    kafka: { brokers: ['b:1', 'c:2'], partitions: 2, tls: false },
  });
});

it('reads a file saved as UTF-16 with Windows line ends', async () => {
  const config = yamlFile(Buffer.from('\ufeffaliases:\r\n  Kalem İki: [K. İki]\r\n', 'utf16le'));
  expect((await loadSettings({ config }, {})).aliases).toEqual({ 'Kalem İki': ['K. İki'] });
});

it('names a wrong value, and never quotes the file', async () => {
  await expect(loadSettings({ port: 'seksen' }, {})).rejects.toThrow('service.port');
  const broken = loadSettings({ config: yamlFile('kafka:\n  password: "gizli\n') }, {});
  await expect(broken).rejects.toThrow(/^Cannot read the settings(?!.*gizli)/s);
});

it('knows every password, so that none reaches a log', async () => {
  const settings = await loadSettings(
    { clickhouseUrl: 'https://u:b%40r@host.example' },
    { DERLEM_KAFKA_PASSWORD: 'i"ki' },
  );
  expect(withoutSecrets(`${settings.clickhouse.url} ${JSON.stringify('i"ki')}`, secretsOf(settings))).toBe(
    'https://u:***@host.example "***"',
  );
});

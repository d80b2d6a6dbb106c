import { expect, it } from 'vitest';
import { commandLine } from '../support/derlem.ts';

it('the demo crawls its newspaper, whatever servers the settings name, and its counts move', async () => {
  const demo = await commandLine({
    DERLEM_KAFKA_BROKERS: '127.0.0.1:1',
    DERLEM_CLICKHOUSE_URL: 'http://127.0.0.1:1',
  }).serve('demo');
  await expect.poll(demo.output, { timeout: 60_000 }).toMatch(/^10 columns, [\d,]+ words.*^12 columns/ms);
  expect(await (await fetch(`${demo.url}/metrics`)).text()).toMatch(/derlem_fetches_total\{.*result="ok"\} \d+/);
  demo.child.kill('SIGINT');
  expect(await demo.exited).toBe(0);
});

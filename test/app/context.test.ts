import { expect, test } from 'vitest';
import { Context } from '../../app/context.ts';
import { settingsSchema } from '../../schemas/settings/settings.ts';
import { silentLog } from '../support/corpus.ts';

test('closes everything in reverse order though one step fails, and reports that failure', async () => {
  const context = new Context(settingsSchema.parse({}), silentLog);
  const closed = [];
  context.onClose(() => closed.push('store'));
  context.onClose(() => Promise.reject(new Error('The broker is gone')));
  context.onClose(() => closed.push('pool'));
  await expect(context.close()).rejects.toThrow('The broker is gone');
  expect(closed).toEqual(['pool', 'store']);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commandLine } from '../../support/derlem.ts';

describe('derlem analyse', () => {
  it('shows the readings of each word as typed', async () => {
    const table = await commandLine().run('analyse', 'YAPILDIN', 'xqzw');
    expect(table).toMatch(/yapıldın +yap +verb .*ıl \(passive\) \+ dı \(past\) \+ n \(person2sg\)/);
    expect(table).toMatch(/xqzw +xqzw +unknown/);
  });

  it("uses the user's roots from derlem.yaml", async () => {
    const derlem = commandLine();
    writeFileSync(join(derlem.home, 'derlem.yaml'), 'morphology:\n  roots:\n    - { root: tivitle, class: verb }\n');
    expect(await derlem.rows('analyse', 'tivitledi')).toMatchObject([{ word: 'tivitledi', roots: ['tivitle'] }]);
  });

  it.each([[['...']], [['хата', '--language', 'uk']]])('refuses %j as wrong usage', async (args) => {
    expect((await commandLine().attempt('analyse', ...args)).status).toBe(2);
  });
});

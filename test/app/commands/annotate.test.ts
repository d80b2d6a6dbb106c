import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commandLine, jsonLinesFile, parseLines } from '../../support/derlem.ts';

describe('derlem annotate', () => {
  const file = jsonLinesFile([{ id: 'a', text: 'Bakan Ayşe Güler geldi. Kitabı okudu.' }]);

  it('writes sentences, tokens and persons, and stores nothing', async () => {
    const derlem = commandLine();
    const [row] = await derlem.rows('annotate', file);
    expect(row).toMatchObject({ id: 'a', persons: [{ start: 6, end: 16, name: 'Ayşe Güler' }] });
    expect(row.sentences[1]).toMatchObject({ start: 24, end: 37 });
    expect(row.sentences[1].tokens[0]).toMatchObject({
      start: 24,
      end: 30,
      word: 'kitabı',
      root: 'kitap',
      roots: ['kitap'],
      pos: 'NOUN',
    });
    expect(existsSync(derlem.folder)).toBe(false);
  });

  it('writes a table, CoNLL-U and ENAMEX', async () => {
    const { run } = commandLine();
    expect(await run('annotate', file)).toMatch(/a +2 +okudu +oku +VERB +past/);
    expect(await run('annotate', file, '--format', 'conllu')).toContain('\n2\tokudu\toku\tVERB\t');
    expect(await run('annotate', file, '--format', 'enamex')).toBe(
      'Bakan <ENAMEX TYPE="PERSON">Ayşe Güler</ENAMEX> geldi. Kitabı okudu.\n\n',
    );
  });

  it('tags Ukrainian', async () => {
    const [row] = await commandLine().rows(
      'annotate',
      jsonLinesFile([{ id: 'u', text: 'Вона читає.' }]),
      '--language',
      'uk',
    );
    expect(row.sentences[0].tokens).toMatchObject([{ pos: 'PRON' }, { pos: 'VERB' }]);
  });

  it('names a bad record and goes on', async () => {
    const derlem = commandLine();
    writeFileSync(join(derlem.home, 'mixed.jsonl'), '{"id":"a","text":"Bir."}\n{"id":\n{"id":"b","text":"İki."}\n');
    const { status, stdout, stderr } = await derlem.attempt('annotate', 'mixed.jsonl', '--json');
    expect([status, parseLines(stdout).map(({ id }) => id)]).toEqual([3, ['a', 'b']]);
    expect(stderr).toContain('mixed.jsonl:2');
  });
});

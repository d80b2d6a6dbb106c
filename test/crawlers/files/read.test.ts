import { execFileSync } from 'node:child_process';
import { createWriteStream, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readArticles } from '../../../crawlers/files/read.ts';
import { UsageError } from '../../../schemas/errors.ts';
import { TEXT } from '../extraction/pages.ts';
import { folderOf, gather, jsonLines, read, replay } from './files.ts';

const UKRAINIAN =
  'Міст ремонтують уже третій місяць, і всі, хто їде на той берег, чекають на пором біля старої пристані.';

describe('a folder for each author', () => {
  test.each([
    [TEXT, 'utf-8', false],
    [TEXT, 'utf-8', true],
    [TEXT, 'utf-16le', true],
    [TEXT, 'utf-16be', true],
    [TEXT, 'windows-1254', false],
    ['Işığı İçti’ şu', 'windows-1254', false],
    ['Ağaç', 'windows-1254', false],
    ['bu bir kapı', 'windows-1254', false],
    [UKRAINIAN, 'windows-1251', false],
  ] as const)('%# keeps every letter', async (text, encoding, addBOM) => {
    const folder = folderOf({ 'Uçan Divit/1.txt': iconv.encode(text, encoding, { addBOM }) });
    const { articles } = await gather(readArticles([folder]));
    expect(articles).toMatchObject([{ id: join(folder, 'Uçan Divit/1.txt'), authors: ['Uçan Divit'], text }]);
  });

  test('names the author by the nearest folder that is not a year, and says what it passes over', async () => {
    const folder = folderOf({
      'raw/divit/2013/05/a.txt': 'bir',
      'raw/kalem/b.TXT': 'iki',
      'raw/kalem/photo.jpg': 'JPEG',
      'raw/kalem/.DS_Store': 'x',
      'README.txt': 'about',
      'loose.txt': 'üç',
    });
    symlinkSync(folder, join(folder, 'raw/loop'));
    const skipped: string[] = [];
    const { articles } = await gather(readArticles([folder], { onSkip: (origin) => skipped.push(origin) }));
    expect(articles.map(({ text, authors }) => [text, authors])).toEqual([
      ['üç', []],
      ['bir', ['divit']],
      ['iki', ['kalem']],
    ]);
    expect(skipped).toEqual([join(folder, 'README.txt'), join(folder, 'raw/kalem/photo.jpg')]);
    expect((await gather(readArticles([join(folder, 'raw/kalem')]))).articles).toEqual([articles[2]]);
  });
});

test('a missing path or an unknown encoding is refused before anything is read', async () => {
  const folder = folderOf({ 'a.txt': 'bir' });
  const first = (...given: Parameters<typeof readArticles>) =>
    readArticles(...given)
      [Symbol.asyncIterator]()
      .next();
  await expect(first([folder, join(folder, 'yok')])).rejects.toThrow(UsageError);
  await expect(first([folder], { encoding: 'klingon' })).rejects.toThrow(UsageError);
});

test('a pipe gives each record as it arrives', async () => {
  const path = join(folderOf({}), 'pipe');
  execFileSync('mkfifo', [path]);
  const pipe = createWriteStream(path);
  const groups = readArticles([path])[Symbol.asyncIterator]();
  for (const text of ['bir', 'iki']) {
    pipe.write(jsonLines({ text }));
    expect((await groups.next()).value).toMatchObject([{ article: { text } }]);
  }
  pipe.end();
  expect((await groups.next()).done).toBe(true);
});

test('a file of many chunks comes in order and in groups, with progress to its end', async () => {
  const records = Array.from({ length: 6000 }, (_, id) => ({ id: String(id), text: TEXT }));
  for (const content of [
    jsonLines(...records),
    JSON.stringify(records),
    `id,text\n${records.map(({ id, text }) => `${id},"${text}"\n`).join('')}`,
  ]) {
    const progress: number[] = [];
    const { articles } = await read('data', content, { onProgress: (done, total) => progress.push(done / total) });
    expect(articles.map(({ id, text }) => ({ id, text }))).toEqual(records);
    expect(progress[0]).toBeLessThan(0.5);
    expect(progress.at(-1)).toBe(1);
  }
});

describe('limits', () => {
  const HUGE = 'söz '.repeat(10_000_000);

  test.each([
    ['a.jsonl', () => jsonLines({ text: 'bir' }, { text: HUGE }, { text: 'iki' })],
    ['a.json', () => `[{"text":"bir"},\n{"text":"${HUGE}"},{"text":"iki"}]`],
    ['a.csv', () => `id,text\n1,bir\n2,"${HUGE}"\n3,iki\n`],
    ['a.xml', () => `<r><text>bir</text></r>\n<r><text>${HUGE}</text></r><r><text>iki</text></r>`],
  ])('a 50 MB article in %s costs only itself', async (name, content) => {
    const { texts, faults, rejections } = await read(name, content());
    expect(texts).toEqual(['bir', 'iki']);
    expect(faults).toEqual([expect.stringMatching(/:[23]: the record is larger than 32 MB/)]);
    expect((await replay(rejections[0])).faults).toEqual([expect.stringContaining('no bytes were kept')]);
  });

  test('XML nested 100,000 deep keeps the records before it', async () => {
    const { texts, faults } = await read('a.xml', `<r><text>bir</text></r>\n${'<a>'.repeat(100_000)}`);
    expect([texts, faults]).toEqual([['bir'], [expect.stringContaining('line 2 is nested more than 200')]]);
  });

  test('a text past the longest is refused', async () => {
    expect((await read('a.txt', 'a '.repeat(2_000_001))).faults).toEqual([
      expect.stringContaining('longer than 4000000'),
    ]);
  });

  test('a compression bomb is refused, and the next file is read', async () => {
    const member = gzipSync(Buffer.alloc(1 << 24, 'a'));
    const bomb = Buffer.concat([gzipSync(jsonLines({ text: 'bir' })), ...Array(600).fill(member)]);
    const { texts, faults } = await gather(readArticles([folderOf({ 'a.jsonl.gz': bomb, 'b.txt': 'iki' })]));
    expect(texts).toEqual(['bir', 'iki']);
    expect(faults).toEqual([expect.stringContaining('compression bomb')]);
  });

  test('a 50 MB article that packs like a bomb is not one', async () => {
    const content = gzipSync(jsonLines({ text: 'bir' }, { text: HUGE }, { text: 'iki' }));
    expect((await read('a.jsonl.gz', content)).texts).toEqual(['bir', 'iki']);
  });

  test('a truncated gzip keeps every whole record before the cut', async () => {
    const lines = Array.from({ length: 100 }, (_, id) => jsonLines({ text: `yazı ${id}` }));
    // Stored without compression, the cut falls at a known place: 20 bytes from the end is inside the last line.
    const { texts, faults } = await read('a.jsonl.gz', gzipSync(lines.join(''), { level: 0 }).subarray(0, -20));
    expect(texts).toHaveLength(99);
    expect(faults).toEqual([
      'a.jsonl.gz: the gzip data is cut short; copy the file again (reading stopped after 99 records)',
    ]);
  });

  test.each([
    ['a.jsonl', (text: string) => `{"text":"${text}"}\n`, ''],
    ['a.csv', (text: string) => `"${text}"\n`, 'text\n'],
    ['a.xml', (text: string) => `<r><text>${text}</text></r>\n`, ''],
  ])('invalid UTF-8 in %s costs only its record, also when replayed', async (name, record, header) => {
    const bad = Buffer.from(record('bozuk \xff\xfe bayt'), 'latin1');
    const { texts, faults, rejections } = await read(
      name,
      Buffer.concat([Buffer.from(header + record(TEXT.slice(0, 130))), bad, Buffer.from(record('ışığı'))]),
    );
    expect(texts).toEqual([TEXT.slice(0, 130), 'ışığı']);
    expect(faults).toEqual([expect.stringContaining('not valid UTF-8')]);
    expect((await replay(rejections[0])).faults).toEqual([expect.stringContaining('not valid UTF-8')]);
  });

  test('a bad byte costs only its record when the first Turkish letter comes late in the file', async () => {
    const rows = [Buffer.from(`text\n${'salt ascii\n'.repeat(7000)}ışığı\n`), Buffer.from('bozuk \xff\n', 'latin1')];
    const { texts, faults } = await read('a.csv', Buffer.concat(rows));
    expect([texts.at(-1), faults]).toEqual(['ışığı', [expect.stringContaining('not valid UTF-8')]]);
  });

  test('a page whose text is past the longest is refused like any record', async () => {
    const page = `<h1>Uzun</h1><p>${'Uzun bir yol. '.repeat(300_000)}</p>`;
    expect((await read('a.html', page)).faults).toEqual([expect.stringContaining('longer than 4000000')]);
  });

  test('a file of another kind is refused with what to do', async () => {
    expect((await read('a.xlsx', 'PK\x03\x04....')).faults).toEqual([expect.stringContaining('save it as CSV')]);
    expect((await read('a.bin', Buffer.from([1, 0, 2, 0, 0, 7]))).faults).toEqual([
      expect.stringContaining('not text'),
    ]);
    expect((await read('a.jsonl', 'x\n'.repeat(50_000))).faults).toHaveLength(10_001);
  });
});

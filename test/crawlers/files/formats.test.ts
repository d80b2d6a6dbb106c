import { brotliCompressSync, gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { FIELDS } from '../../../crawlers/files/options.ts';
import { readBytes } from '../../../crawlers/files/read.ts';
import { column, PARAGRAPHS, TEXT } from '../extraction/pages.ts';
import { gather, jsonLines, read, replay } from './files.ts';

const RECORDS = [{ text: 'Işık "söndü" }]\\' }, { text: 'Çağ\nbitti.' }];
const TEXTS = RECORDS.map((record) => record.text);

describe('JSON', () => {
  test.each([
    ['a.jsonl', jsonLines(...RECORDS)],
    ['a.jsonl', `\ufeff\r\n${jsonLines(...RECORDS).replaceAll('\n', '\r\n\r\n')}`],
    ['a.jsonl', iconv.encode(jsonLines(...RECORDS), 'utf-16le', { addBOM: true })],
    ['a.jsonl.gz', Buffer.concat(RECORDS.map((record) => gzipSync(jsonLines(record))))],
    ['a.jsonl', jsonLines(...RECORDS).replaceAll('\n', '\r')],
    ['a.jsonl', jsonLines(...RECORDS).replaceAll('\n', ',\n')],
    ['a.json', jsonLines(...RECORDS)],
    ['a.json', JSON.stringify(RECORDS)],
    ['a.json', JSON.stringify({ count: 2, yazılar: RECORDS, next: { page: 2 } }, null, 2)],
    ['a.jsonl', RECORDS.map((record) => JSON.stringify(record, null, 2)).join('\r\n')],
    ['export', gzipSync(JSON.stringify(RECORDS, null, 2))],
    ['own-lists.jsonl', jsonLines(...RECORDS.map((record) => ({ results: [], ...record })))],
    [
      'own-lists.json',
      RECORDS.map((record) => JSON.stringify({ items: [{ text: 'Resim' }], ...record }, null, 2)).join(''),
    ],
    ['pages.jsonl', jsonLines(...RECORDS.map((record, page) => ({ page, results: [record], next: '}' })))],
    [
      'long-pages.jsonl',
      jsonLines(
        ...RECORDS.map((record) => ({ hits: { docs: [{ ...record, padding: ' '.repeat(2e6) }] }, tags: ['"]}'] })),
      ),
    ],
  ])('%# %s', async (name, content) => expect(await read(name, content)).toMatchObject({ texts: TEXTS, faults: [] }));

  test("a list in a later line is not taken for the file's records", async () => {
    const lines = jsonLines({ gövde: 'bir' }, { items: [{ gövde: 'Resim' }], gövde: 'iki' }, { gövde: 'üç' });
    expect(await read('a.jsonl', lines, { map: { text: 'gövde' } })).toMatchObject({
      texts: ['bir', 'iki', 'üç'],
      faults: [],
    });
  });

  test.each([
    ['7', 'not a JSON object'],
    ['{"text":iki}', 'not valid JSON'],
  ])('a wrapper keeps the records around %s', async (bad, cause) => {
    const { texts, faults } = await read('a.json', `{"articles": [\n{"text":"bir"},\n${bad},\n{"text":"üç"}]}`);
    expect([texts, faults]).toEqual([['bir', 'üç'], [expect.stringContaining(`a.json:3: ${cause}`)]]);
  });

  test('each bad line is named with its cause and kept, and the rest go on', async () => {
    const lines = [
      '{"text":"bir"}',
      '{"text":',
      '',
      '[1]',
      '{"gövde":"iki"}',
      '{"text":" "}',
      '{"text":true}',
      '{"text":"üç"}',
    ];
    const { texts, faults, rejections } = await read('a.jsonl', lines.join('\n'));
    expect(texts).toEqual(['bir', 'üç']);
    expect(faults).toEqual([
      expect.stringContaining('a.jsonl:2: not valid JSON'),
      expect.stringContaining('a.jsonl:4: not a JSON object'),
      'a.jsonl:5: no text field among gövde; name it with --map text=FIELD',
      'a.jsonl:6: the text is empty',
      'a.jsonl:7: text is a JSON boolean, not text',
    ]);
    expect((await replay(rejections[2], { map: { text: 'gövde' } })).texts).toEqual(['iki']);
  });

  test('a list that is cut short keeps its whole records', async () => {
    const { texts, faults } = await read('a.json', '[\n{"text":"bir"},\n7,\n{"text":"ik');
    expect(texts).toEqual(['bir']);
    expect(faults).toEqual([
      expect.stringContaining(':3: not a JSON object'),
      expect.stringContaining(':4: not valid JSON'),
    ]);
    expect((await read('a.json', '[{"text":"bir"},')).faults).toEqual([expect.stringContaining('never closed')]);
  });
});

describe('tables', () => {
  const ROWS = [
    ['Yazar', 'Tarih', 'İçerik'],
    ...[`${PARAGRAPHS[0]}\n"Şu"; bu`, PARAGRAPHS[1]].map((text) => ['Uçan Divit', '25.05.2020', text]),
  ];
  const table = (delimiter: string) => stringify(ROWS, { delimiter });

  test.each([
    ['a.csv', table(',')],
    ['a.csv', `sep=;\nKöşe yazıları;;\n\n${table(';')};;\n\n`],
    ['a.csv', iconv.encode(table(';'), 'windows-1254')],
    ['a.tsv', table('\t')],
    ['a.txt', iconv.encode(table('\t'), 'utf-16le', { addBOM: true })],
    ['dump', table('|')],
    ['a.csv', stringify(ROWS, { record_delimiter: '\r', quoted: true })],
  ])('%# %s', async (name, content) => {
    const expected = ROWS.slice(1).map(([author, , text]) => ({
      authors: [author],
      text,
      publishedAt: '2020-05-25T00:00:00+03:00',
    }));
    expect(await read(name, content)).toMatchObject({ articles: expected, faults: [] });
  });

  test('a bad row is named by its line and can be read again by itself', async () => {
    const { texts, faults, rejections } = await read(
      'a.csv',
      'date;text\r\n;"bir\r\niki"\r\n;üç;dört\r\n05/03/2020;beş\r\n;"altı',
    );
    expect(texts).toEqual(['bir\r\niki']);
    expect(faults).toEqual([
      expect.stringContaining('a.csv:4: 3 cells under 2 columns'),
      expect.stringContaining('a.csv:5: the date'),
      expect.stringContaining('a.csv: the row at line 6 opens a quote that is never closed'),
    ]);
    expect((await replay(rejections[1], { dateOrder: 'dmy' })).texts).toEqual(['beş']);
  });

  test('a TSV that quotes nothing keeps the quotation marks of its texts', async () => {
    const texts = ['"Gel" dedi.', '"Yarım kalan söz', 'Boyu 5" idi.', '"Bu da öyle" dedi, "gitti"'];
    const content = `id\ttext\n${texts.map((text, id) => `${id}\t${text}\n`).join('')}`;
    expect(await read('a.tsv', content)).toMatchObject({ texts, faults: [] });
  });

  test('a space after the separator changes no identity, title or source', async () => {
    const { articles } = await read('a.csv', 'text, id, title, source\nbir, a1, Köprü, gazete\n');
    expect(articles).toMatchObject([{ id: 'a1', title: 'Köprü', source: 'gazete' }]);
  });

  test('a missing or doubled column is named', async () => {
    expect((await read('a.csv', 'no,gövde\n1,bir')).faults).toEqual([
      expect.stringMatching(/--map text=COLUMN.*no,gövde/),
    ]);
    expect((await read('a.csv', 'no,gövde\n1,bir', { map: { text: 'GÖVDE' } })).texts).toEqual(['bir']);
    expect((await read('a.csv', 'text\nbir', { map: { author: 'kim' } })).faults).toEqual([
      expect.stringContaining('"kim"'),
    ]);
    expect((await read('a.csv', 'text,text\nbir,iki')).faults).toEqual([expect.stringContaining('two columns')]);
  });

  test('a text that happens to be the name of its column is a row', async () => {
    expect((await read('a.csv', 'metin\nbir, iki\nmetin\n')).texts).toEqual(['bir, iki', 'metin']);
  });
});

describe('XML', () => {
  const item = (
    id: number,
    content: string,
  ) => `<haber2000>\n<haber_id>${id}</haber_id><kategori_id>3</kategori_id><il_isim>ANKARA</il_isim>
    <tarih>03.01.2000</tarih><saat>13:18</saat><baslik>KÖPRÜ &amp; YOL</baslik>${content}<oncelik>1</oncelik></haber2000>\n`;

  test("Anadolu Agency's records, in their own encoding and with no root", async () => {
    const xml = `<?xml version="1.0" encoding="ISO-8859-9"?>\n${item(1, `<icerik>${TEXT}</icerik>`)}${item(2, '')}${item(3, '<icerik><![CDATA[A&B < &amp;]]></icerik>')}`;
    const { articles, faults } = await read('aa.xml', iconv.encode(xml, 'iso-8859-9'));
    expect(articles).toMatchObject([
      {
        id: '1',
        title: 'KÖPRÜ & YOL',
        text: TEXT,
        category: '3',
        source: 'Anadolu Ajansı',
        publishedAt: '2000-01-03T13:18:00+02:00',
      },
      { id: '3', text: 'A&B < &amp;' },
    ]);
    expect(faults).toEqual([expect.stringContaining('aa.xml:8: no text field')]);
  });

  test('other records, with paragraphs, attributes and co-authors, up to where the file is cut', async () => {
    const record =
      '<haber id="9"><yazar>A B</yazar><yazar>C D</yazar><metin><p>bir</p><p>i<b>k</b>i</p></metin></haber>';
    const { articles, faults } = await read('a.xml', `<haberler>${record}\n<haber><metin>ya`);
    expect(articles).toMatchObject([{ id: '9', authors: ['A B', 'C D'], text: 'bir\n\niki' }]);
    expect(faults).toEqual([expect.stringContaining('<haber> at line 2 is never closed')]);
  });
});

function warcRecord(path: string, headers: string, body: string | Buffer, type = 'response') {
  const block = Buffer.concat([Buffer.from(`HTTP/1.1 ${headers}\r\n\r\n`), Buffer.from(body)]);
  const head = `WARC/1.0\r\nWARC-Type: ${type}\r\nWARC-Target-URI: https://gazete.example/${path}\r\nContent-Length: ${block.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), block, Buffer.from('\r\n\r\n')]);
}
const HTML = '200 OK\r\nContent-Type: text/html';

describe('WARC', () => {
  test('gives the articles among its responses, however they were sent', async () => {
    const packed = gzipSync(column());
    const chunked = Buffer.concat([
      Buffer.from(`${packed.length.toString(16)}\r\n`),
      packed,
      Buffer.from('\r\n0\r\n\r\n'),
    ]);
    const records = [
      warcRecord('a', HTML, '', 'request'),
      warcRecord('a', `${HTML}; charset=windows-1254`, iconv.encode(column(), 'windows-1254')),
      warcRecord('b', `${HTML}\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked`, chunked),
      warcRecord('c', `${HTML}\r\nContent-Encoding: br`, brotliCompressSync(column())),
      warcRecord('d', `${HTML}\r\nContent-Encoding: gzip`, column()),
      warcRecord('gone', '404 Not Found\r\nContent-Type: text/html', column()),
      warcRecord('logo', '200 OK\r\nContent-Type: image/png', 'PNG'),
      warcRecord('soft', HTML, '<h1>Sayfa bulunamadı</h1>'),
    ];
    const skipped: string[] = [];
    const content = Buffer.concat(records.map((record) => gzipSync(record)));
    const { articles, faults } = await read('a.warc.gz', content, { onSkip: (origin) => skipped.push(origin) });
    expect(articles).toMatchObject([...'abcd'].map((path) => ({ id: `https://gazete.example/${path}`, text: TEXT })));
    expect(faults).toEqual([]);
    expect(skipped).toEqual([expect.stringContaining('/soft')]);
  });

  test('a bomb or a cut record costs only itself', async () => {
    const bomb = warcRecord('bomb', `${HTML}\r\nContent-Encoding: gzip`, gzipSync(Buffer.alloc(20e6)));
    const page = warcRecord('a', HTML, column());
    const { texts, faults, rejections } = await read('a.warc', Buffer.concat([bomb, page, page.subarray(0, -200)]));
    expect(texts).toEqual([TEXT]);
    expect(faults).toEqual([
      expect.stringContaining('unpacks to more than 10 MB'),
      expect.stringContaining('record 3 is cut short'),
    ]);
    expect((await replay(rejections[0])).faults).toEqual([expect.stringMatching(/bomb: the page unpacks/)]);
  });
});

test('a saved page is known by its canonical address, else by its path', async () => {
  const head = '<link rel="canonical" href="https://www.gazete.example/kopru">';
  expect((await read('a.html', column({ head }))).articles).toMatchObject([
    { id: 'https://gazete.example/kopru', text: TEXT },
  ]);
  expect((await read('a.htm', column())).articles[0].id).toMatch(/\/a\.htm$/);
  expect((await read('a.html', '<h1>404</h1>')).faults).toEqual([
    'a.html: the page says that the article was not found',
  ]);
});

const PARQUET = Buffer.from(
  parquetWriteBuffer({
    rowGroupSize: 1,
    columnData: [
      { name: 'id', data: [2n ** 60n + 1n, 2n], type: 'INT64' },
      { name: 'content', data: ['Işık', null], type: 'STRING' },
      { name: 'date', data: [new Date('2020-05-25T10:00:00Z'), null], type: 'TIMESTAMP' },
    ],
  }),
);

test.each([
  ['a.parquet', PARQUET],
  ['a.parquet.gz', gzipSync(PARQUET)],
  ['packed.parquet', gzipSync(PARQUET)],
])('%s', async (name, content) => {
  expect(await read(name, content)).toMatchObject({
    articles: [{ id: '1152921504606846977', text: 'Işık', publishedAt: '2020-05-25T13:00:00+03:00' }],
    faults: [`${name}:2: the text is empty`],
  });
});

describe('with seeded input', () => {
  const texts = fc.array(
    fc.string({ unit: fc.constantFrom(...'aş😀"\',;\t\n\r\\{}[]<&= '), maxLength: 20 }).map((text) => `${text}ğ`),
    { minLength: 1 },
  );
  const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const writers: [string, (records: { id: string; text: string }[]) => string][] = [
    ['a.jsonl', (records) => jsonLines(...records)],
    ['a.json', (records) => JSON.stringify(records, null, 1)],
    ...[',', ';', '\t'].map((delimiter): (typeof writers)[number] => [
      'a.csv',
      (records) => stringify(records, { header: true, delimiter, quoted_match: /\r/ }),
    ]),
    ['a.xml', (records) => records.map(({ text }) => `<r><text>${escaped(text)}</text></r>`).join('')],
  ];

  test.each(writers)('%# %s gives back every text', async (name, write) => {
    const property = fc.property(texts, async (given) => {
      const bytes = Buffer.from(write(given.map((text, id) => ({ id: String(id), text }))));
      const expected = name === 'a.xml' ? given.map((text) => text.trim()) : given;
      expect(await gather(readBytes(bytes, name))).toMatchObject({ texts: expected, faults: [] });
    });
    await fc.assert(property, { seed: 4, numRuns: 150 });
  });

  test('any JSON value in any field gives a well-formed article or a reason', async () => {
    const dateLike = fc.string({ unit: fc.constantFrom(...'0123456789.,/-: '), maxLength: 14 });
    const wrapped = fc.dictionary(fc.constantFrom('name', '$date', 'rendered'), fc.jsonValue({ maxDepth: 1 }));
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), dateLike, wrapped, fc.array(wrapped), fc.webUrl());
    const property = fc.property(fc.dictionary(fc.constantFrom(...FIELDS), value, { maxKeys: 3 }), async (fields) => {
      const { articles, faults } = await gather(
        readBytes(Buffer.from(jsonLines({ text: 'bir', ...fields })), 'a.jsonl'),
      );
      expect(articles.length + faults.length).toBe(1);
      for (const { id, text, authors, publishedAt } of articles) {
        for (const said of [id, text, ...authors]) expect(said).toMatch(/\S/);
        if (publishedAt !== null) expect(Date.parse(publishedAt)).not.toBeNaN();
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 3000 });
  });

  const sample = [
    { id: '1', text: 'Işık' },
    { id: '2', text: 'Çağ' },
  ];
  test.each([
    ...writers.map(([name, write]): [string, Buffer] => [name, Buffer.from(write(sample))]),
    ['a.jsonl.gz', gzipSync(jsonLines(...sample))],
    ['a.txt', iconv.encode(TEXT, 'utf-16le', { addBOM: true })],
    ['a.txt', iconv.encode(TEXT, 'windows-1254')],
    ['a.html', Buffer.from(column())],
    ['a.warc', Buffer.concat([1, 2].map((path) => warcRecord(`${path}`, HTML, '<p>Kısa bir yazı.</p>')))],
    ['a.parquet', PARQUET],
  ])('%# a damaged %s gives articles or reasons, and never throws', async (name, whole) => {
    const edits = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 });
    const property = fc.property(edits, fc.nat(3), async (changes, cut) => {
      const bytes = Buffer.from(whole.subarray(0, cut === 0 ? 1 + (changes[0]?.[0] ?? 0) : undefined));
      for (const [at, byte] of changes) bytes[at] = byte;
      const { texts, rejections } = await gather(readBytes(bytes, name));
      for (const said of [...texts, ...rejections.map((rejection) => rejection.reason)]) expect(said).toMatch(/\S/);
    });
    await fc.assert(property, { seed: 5, numRuns: name.includes('parquet') ? 8 : 200 });
  });
});

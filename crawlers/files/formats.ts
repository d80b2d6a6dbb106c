import type { Reading } from '../../schemas/article.ts';
import { GiveUpError } from '../../schemas/errors.ts';
import { encodingOf, JSON_ENCODINGS, toUtf8 } from './encoding.ts';
import { columnsOf } from './fields.ts';
import { readJson } from './json.ts';
import type { ArticleFile, Format } from './options.ts';
import { type Bytes, peek } from './stream.ts';
import { readText } from './text.ts';

const EXTENSIONS: [RegExp, Format][] = [
  [/\.(?:jsonl?|ndjson|jl)$/, 'jsonl'],
  [/\.(?:csv|tsv|tab|psv)$/, 'csv'],
  [/\.(?:txt|text|md)$/, 'text'],
  [/\.(?:x?html?|shtml|aspx?|php)$/, 'html'],
  [/\.warc$/, 'warc'],
  [/\.xml$/, 'xml'],
  [/\.parquet$/, 'parquet'],
];

/** Files that people try, by their first bytes in Latin-1, with what to do instead. */
const UNREADABLE: [string, string][] = [
  ['PK\x03\x04', 'it is a zip archive, workbook or Word file; unpack it, or save it as CSV or text'],
  ['\xd0\xcf\x11\xe0', 'it is an Excel or Word file; save it as CSV or text'],
  ['%PDF-', 'it is a PDF; save its text first'],
  ['{\\rtf', 'it is rich text; save it as plain text'],
  ['BZh91AY', 'it is packed with bzip2; unpack it first'],
  ['\xfd7zXZ', 'it is packed with xz; unpack it first'],
  ['\x28\xb5\x2f\xfd', 'it is packed with Zstandard; unpack it first'],
];

const SNIFF_BYTES = 4096;
const TABLE_SNIFF_BYTES = 512;

export function formatNamed(fileName: string): Format | undefined {
  const name = fileName.toLowerCase().replace(/\.gz$/, '');
  return EXTENSIONS.find(([extension]) => extension.test(name))?.[1];
}

/** The start of a file as Latin-1. Without byte-order marks and NULs, the markup of UTF-16 reads like any other. */
function openingOf(head: Buffer): string {
  return head
    .toString('latin1', 0, SNIFF_BYTES)
    .replace(/^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, '')
    .replaceAll('\0', '');
}

function formatOf(head: Buffer, file: ArticleFile): Format | undefined {
  if (file.options.format) return file.options.format;
  const opening = openingOf(head);
  const unreadable = UNREADABLE.find(([start]) => opening.startsWith(start));
  if (unreadable) throw new GiveUpError(unreadable[1]);
  if (head.toString('latin1', 257, 262) === 'ustar') throw new GiveUpError('it is a tar archive; unpack it first');
  const named = formatNamed(file.name);
  if (named === 'jsonl' || (named !== 'csv' && /^\s*(?:\[\s*)?\{\s*"/.test(opening))) return 'jsonl';
  if (named) return named === 'text' ? undefined : named;
  if (opening.startsWith('WARC/')) return 'warc';
  if (opening.startsWith('PAR1')) return 'parquet';
  if (!/^\s*<[!?a-z]/i.test(opening)) return undefined;
  return /<(?:!doctype html|html|head|body|div|p)[\s>]/i.test(opening) ? 'html' : 'xml';
}

/** Text of no stated kind is a table if it has a header, as Excel's "Unicode Text" has, and else one article. */
async function* readTextOrTable(source: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  const { head, bytes } = await peek(source, (start) => start.length > 0);
  const opening = head.subarray(0, TABLE_SNIFF_BYTES);
  const { map } = file.options;
  // A cheap test comes first, since nearly all such files are prose.
  const lines = opening.toString().split(/[\r\n]/, 10);
  const mayBeTable = lines.some(
    (line) =>
      columnsOf(
        line.split(/[,;\t|]/).filter((cell) => cell.length < 32),
        map,
      ).text !== undefined,
  );
  const csv = mayBeTable ? await import('./csv.ts') : undefined;
  yield* csv?.isArticleTable(opening, map) ? csv.readCsv(bytes, file) : readText(bytes, file);
}

/** Reads unpacked bytes as what they are. Each format's libraries are loaded when a file first needs them. */
export async function* readFormat(source: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  const { head, bytes } = await peek(
    source,
    (start) => start.length >= SNIFF_BYTES || (file.live === true && start.includes('\n')),
  );
  const { encoding } = file.options;
  const format = formatOf(head, file);
  switch (format) {
    case 'jsonl':
    case 'json':
      return yield* readJson(toUtf8(bytes, encoding ?? (await encodingOf(head, JSON_ENCODINGS))), file);
    case 'csv':
      return yield* (await import('./csv.ts')).readCsv(toUtf8(bytes, encoding), file);
    case 'text':
      return yield* readText(toUtf8(bytes, encoding), file);
    case 'html':
      return yield* (await import('./html.ts')).readHtml(bytes, file);
    case 'warc':
      return yield* (await import('./warc.ts')).readWarc(bytes, file);
    case 'xml':
      return yield* (await import('./xml.ts')).readXml(toUtf8(bytes, encoding), file);
    case 'parquet':
      return yield* (await import('./parquet.ts')).readParquet(bytes, file);
    case undefined:
      return yield* readTextOrTable(toUtf8(bytes, encoding), file);
  }
}

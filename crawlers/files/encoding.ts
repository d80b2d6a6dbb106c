import { isUtf8 } from 'node:buffer';
import type { Encoding } from 'iconv-lite';
import { UsageError } from '../../schemas/errors.ts';
import { type Bytes, peek } from './stream.ts';

export const NOT_UTF8 = 'the bytes are not valid UTF-8; mend them, or name the encoding with --encoding';

/** chardet's names for the encodings that Turkish and Ukrainian texts are kept in. The first is the default. */
const TEXT_ENCODINGS = ['windows-1254', 'ISO-8859-9', 'windows-1251', 'KOI8-R', 'UTF-16LE', 'UTF-16BE'];
/** JSON is UTF-8 by RFC 8259, so a bad byte in it is damage and no sign of another encoding. PowerShell writes UTF-16. */
export const JSON_ENCODINGS = ['UTF-8', 'UTF-16LE', 'UTF-16BE'];

/** chardet's time grows with its sample, and this much settles the encoding of any real text. */
const SAMPLE_BYTES = 512;
export const BYTE_ORDER_MARK = Buffer.from('\ufeff');

function hasMark(head: Buffer): boolean {
  return head.subarray(0, BYTE_ORDER_MARK.length).equals(BYTE_ORDER_MARK);
}

/**
 * Whether bytes are UTF-8 but for some damage. No other encoding is valid UTF-8 by chance, while chardet and jschardet
 * both rule UTF-8 out for one bad byte, which would garble every sound record beside it.
 */
export function isMostlyUtf8(bytes: Buffer): boolean {
  if (isUtf8(bytes) || hasMark(bytes)) return true;
  const text = bytes.toString();
  return text.replace(/[\0-\x7f\ufffd]+/g, '').length > (text.match(/\ufffd+/g)?.length ?? 0);
}

export async function encodingOf(head: Buffer, candidates: string[] = TEXT_ENCODINGS): Promise<string> {
  if (isMostlyUtf8(head)) return 'UTF-8';
  const { analyse } = await import('chardet');
  const start = Math.max(0, head.findIndex((byte) => byte >= 0x80) - 64);
  const matches = analyse(head.subarray(start, start + SAMPLE_BYTES));
  const name = matches.find((match) => candidates.includes(match.name))?.name ?? candidates[0];
  // Each is read as the wider encoding that holds it, as browsers do.
  return { 'ISO-8859-9': 'windows-1254', 'KOI8-R': 'KOI8-U' }[name] ?? name;
}

/** Text in UTF-8 without a byte-order mark. UTF-8 passes unchecked, so that a bad byte costs only its own record. */
export async function* toUtf8(source: Bytes, encoding?: string): Bytes {
  const { head, bytes } = await peek(source, (start) => start.length >= BYTE_ORDER_MARK.length);
  const name = encoding ?? (await encodingOf(head));
  const decoder = /^utf-?8$/i.test(name)
    ? undefined
    : (await import('iconv-lite')).default.getDecoder(name as Encoding);
  let skip = hasMark(head) ? BYTE_ORDER_MARK.length : 0;
  for await (const chunk of bytes) {
    yield decoder ? Buffer.from(decoder.write(chunk.subarray(skip))) : chunk.subarray(skip);
    skip = 0;
  }
  if (decoder) yield Buffer.from(decoder.end() ?? '');
}

export async function checkEncoding(name: string): Promise<void> {
  if ((await import('iconv-lite')).default.encodingExists(name)) return;
  throw new UsageError(`"${name}" is not an encoding; usual ones are utf-8, utf-16, windows-1254 and windows-1251`);
}

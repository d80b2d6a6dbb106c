import { keyOf } from '../folding.ts';
import type { Field, ReadOptions } from './options.ts';

/** The usual names of each field, as `keyOf` spells them. Where a record has several, the earliest wins. */
const NAMES: Record<Field, string> = {
  id: 'id articleid haberid yaziid docid documentid kimlik',
  text:
    'text metin icerik content body articlebody maintext fulltext articletext habermetni yazimetni habericerigi ' +
    'article yazi makale koseyazisi haber текст',
  author: 'author yazar yazaradi yazaradisoyadi authorname koseyazari columnist writer byline creator автор',
  authors: 'authors yazarlar автори',
  title: 'title baslik headline yazibasligi haberbasligi заголовок назва',
  publishedAt:
    'publishedat datepublished published publishdate publisheddate publicationdate publishingdate datepublish ' +
    'pubdate yayintarihi yayinlanmatarihi yayimtarihi yazitarihi habertarihi date tarih datetime tarihsaat ' +
    'createdat timestamp дата',
  time: 'saat time час',
  updatedAt: 'updatedat datemodified updated modified modifiedat lastmodified guncellemetarihi guncelleme',
  url: 'url link adres baglanti canonicalurl articleurl haberurl haberlinki посилання',
  source: 'source kaynak gazete newspaper publisher site sourcedomain джерело',
  category: 'category kategori kategoriadi section bolum kategoriid категорія рубрика',
};

const USUAL = new Map(
  Object.entries(NAMES).flatMap(([field, names]) =>
    names.split(' ').map((name, rank) => [keyOf(name), { field: field as Field, rank }] as const),
  ),
);

/** The field that a usual name stands for. */
export function fieldNamed(name: string): Field | undefined {
  return USUAL.get(keyOf(name))?.field;
}

/** Which of a record's names holds each field. A mapped field is taken from its own column or not at all. */
export function columnsOf(names: string[], map: ReadOptions['map'] = {}): Partial<Record<Field, string>> {
  const columns: Partial<Record<Field, string>> = {};
  const mapped = Object.values(map).map(keyOf);
  const ranked = names.flatMap((name) => {
    const folded = keyOf(name);
    const usual = USUAL.get(folded);
    return usual && !(usual.field in map) && !mapped.includes(folded) ? [{ name, ...usual }] : [];
  });
  for (const { name, field } of ranked.sort((a, b) => a.rank - b.rank)) columns[field] ??= name;
  for (const [field, column] of Object.entries(map)) {
    const exact = names.includes(column) || names.includes(column.split('.')[0] as string) ? column : undefined;
    const name = exact ?? names.find((candidate) => keyOf(candidate) === keyOf(column));
    if (name !== undefined) columns[field as Field] = name;
  }
  return columns;
}

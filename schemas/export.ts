export const EXPORT_FORMATS = ['jsonl', 'csv', 'parquet'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The columns of an export, in order. An import knows Derlem's own CSV by this header. */
export const EXPORT_COLUMNS = [
  'id',
  'authors',
  'title',
  'publishedAt',
  'updatedAt',
  'url',
  'source',
  'category',
  'text',
] as const;

// A spreadsheet runs a cell that starts with one of these marks, unless an apostrophe comes first (OWASP, "CSV
// Injection"). Apostrophes that are already there get one more, so that the guard can be taken off again exactly.
const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;

export function guardCell(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

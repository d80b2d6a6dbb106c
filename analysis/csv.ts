import { stringify } from 'csv-stringify/sync';

/** CSV whose text cells a spreadsheet cannot run as formulas: one that opens with = + - or @ gets a leading apostrophe. */
export function toCsv(rows: object[], header = true): string {
  return stringify(rows, {
    header,
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }), boolean: String },
  });
}

import type { Table } from '../analysis/authorship/method.ts';
import { printable } from '../infra/log.ts';
import { printRows, write } from './output.ts';

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** A line that may quote articles. */
export function say(line = ''): Promise<void> {
  return write(`${printable(line)}\n`);
}

export async function printSection(title: string, rows: object[]): Promise<void> {
  if (rows.length === 0) return;
  await say();
  await say(title);
  await printRows(rows, {});
}

export function printTable({ title, columns, rows }: Table): Promise<void> {
  // A closing space keeps a name that is a number, or that a fixed column has too, as a column of its own and in place.
  const names = columns.map((name, at) => (/^\d+$/.test(name) || columns.indexOf(name) < at ? `${name} ` : name));
  return printSection(
    title,
    rows.map((row) => Object.fromEntries(names.map((name, at) => [printable(name), row[at]]))),
  );
}

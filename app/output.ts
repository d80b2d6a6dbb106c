import { once } from 'node:events';
import type { Command } from 'commander';
import { Option } from 'commander';
import { printable } from '../infra/log.ts';

export interface OutputFlags {
  json?: boolean;
  csv?: boolean;
}

export function addOutputOptions(command: Command): Command {
  return command
    .addOption(new Option('--json', 'write JSON Lines').conflicts('csv'))
    .addOption(new Option('--csv', 'write CSV'));
}

/** Writes to standard output, and waits while a slow reader is behind. */
export async function write(chunk: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
}

/**
 * Prints rows as a table for people, or as the flags ask. Groups of rows stream as JSON Lines or CSV; a table has to
 * gather them to size its columns.
 */
export async function printRows(rows: object[] | AsyncIterable<object[]>, { json, csv }: OutputFlags): Promise<void> {
  const gathered: object[] = [];
  let header = true;
  for await (const group of Array.isArray(rows) ? [rows] : rows) {
    if (group.length === 0) continue;
    if (json) await write(group.map((row) => `${JSON.stringify(row)}\n`).join(''));
    else if (csv) await write((await import('../analysis/csv.ts')).toCsv(group, header));
    else for (const row of group) gathered.push(row);
    header = false;
  }
  if (gathered.length > 0) await write(table(gathered as Record<string, unknown>[]));
  else if (!json && !csv) process.stderr.write('No rows.\n');
}

function table(rows: Record<string, unknown>[]): string {
  const columns = Object.keys(rows[0]).map((name) => {
    const values = rows.map((row) => row[name]);
    const whole = values.every((value) => typeof value !== 'number' || Number.isInteger(value));
    const cells = values.map((value) => cell(value, whole));
    const width = cells.reduce((widest, text) => Math.max(widest, text.length), name.length);
    const numeric = values.some((value) => typeof value === 'number');
    return [name, '─'.repeat(width), ...cells].map((text) => (numeric ? text.padStart(width) : text.padEnd(width)));
  });
  const lines = columns[0].map((_, line) => columns.map((column) => column[line]).join('  '));
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}

/** A line for each value, after its name. */
export function labelled(values: Record<string, string>): string {
  const width = Math.max(...Object.keys(values).map((name) => name.length)) + 2;
  return Object.entries(values)
    .map(([name, value]) => `${name.padEnd(width)}${printable(value)}\n`)
    .join('');
}

/** A value as a person reads it. Fractions get four decimals, or three significant digits where those would be zeros. */
export function cell(value: unknown, whole = Number.isInteger(value)): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) return value.map((item) => cell(item)).join(', ');
  if (typeof value !== 'number') return printable(typeof value === 'object' ? JSON.stringify(value) : String(value));
  const size = Math.abs(value);
  if (size >= 1e15 || (size > 0 && size < 0.001)) return value.toExponential(2);
  const [units, fraction] = value.toFixed(whole ? 0 : 4).split('.');
  return (size < 10_000 ? units : units.replace(/\B(?=(\d{3})+$)/g, ',')) + (fraction ? `.${fraction}` : '');
}

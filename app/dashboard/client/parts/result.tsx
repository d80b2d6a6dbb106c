import type { VNode } from 'preact';
import type { SqlResult } from '../../sql-results.ts';
import { anyNumber, number, t } from '../wording.ts';
import { Lines, Ranks } from './charts.tsx';
import { Empty } from './panel.tsx';
import { Table } from './table.tsx';

const MOST_BARS = 40;
const LONGEST_CELL = 400;

function cellOf(value: unknown): string | number | null {
  return value === null || typeof value === 'number' || typeof value === 'string' ? value : JSON.stringify(value);
}

function shown(value: unknown): string {
  const cell = cellOf(value) ?? 'NULL';
  if (typeof cell === 'number') return anyNumber(cell);
  return cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell;
}

/** A query's result as a table, or as a chart of its later numbers against its first column. */
export function Result({ result, view, name }: { result: SqlResult; view: string; name: string }): VNode {
  const { columns, rows, cut } = result;
  if (rows.length === 0) return <Empty>{t('The query gave no rows.', 'Sorgu satır döndürmedi.')}</Empty>;
  const limit = view === 'bar' ? MOST_BARS : rows.length;
  return (
    <>
      {view === 'table' ? (
        <Table<unknown[]>
          name={name}
          tall
          rows={rows}
          columns={columns.map(({ name: label }, at) => ({
            label,
            value: (row) => cellOf(row[at]),
            show: (row) => shown(row[at]),
          }))}
        />
      ) : (
        <ResultChart result={result} view={view} />
      )}
      {(cut || rows.length > limit) && (
        <p class="note">
          {t(`Only the first ${number(limit)} rows are shown.`, `Yalnızca ilk ${number(limit)} satır gösteriliyor.`)}
        </p>
      )}
    </>
  );
}

function ResultChart({ result, view }: { result: SqlResult; view: string }): VNode {
  const { columns, rows } = result;
  const names = columns.map(({ name }) => name);
  const isNumeric = (at: number): boolean => rows.some((row) => typeof row[at] === 'number');
  const amounts = [...names.keys()].filter((at) => at > 0 && isNumeric(at));
  const isDated = /Date/.test(columns[0].type);
  if (amounts.length === 0 || (view === 'line' && !isDated && !isNumeric(0)))
    return (
      <Empty>
        {t(
          'A chart needs a later column of numbers, and a line also needs dates or numbers in the first.',
          'Grafik için sonraki sütunlardan biri sayı olmalı; çizgi için ilk sütun da tarih ya da sayı olmalı.',
        )}
      </Empty>
    );
  if (view === 'bar')
    return (
      <Ranks
        rows={rows.slice(0, MOST_BARS)}
        x={{ label: names[0], value: (row) => shown(row[0]) }}
        y={{ label: names[amounts[0]], value: (row) => Number(row[amounts[0]]) }}
      />
    );

  // A column of text makes a line for each of its values. Without one, each column of numbers is a line.
  const group = names.findIndex((_, at) => at > 0 && !isNumeric(at));
  const drawn = group > 0 ? amounts.slice(0, 1) : amounts;
  const points = drawn.flatMap((at) =>
    rows
      .filter((row) => row[0] !== null && row[at] !== null)
      .map((row) => ({
        x: isDated ? new Date(String(row[0]).replace(/ (.*)/, 'T$1Z')) : Number(row[0]),
        y: Number(row[at]),
        series: group > 0 ? shown(row[group]) : names[at],
      })),
  );
  if (points.length === 0) return <Empty>{t('No row has both values.', 'İki değeri de olan satır yok.')}</Empty>;
  return (
    <Lines
      from={result}
      rows={points.sort((first, second) => Number(first.x) - Number(second.x))}
      series={{ label: names[group] ?? t('Column', 'Sütun'), value: (point) => point.series }}
      x={{ label: names[0], value: (point) => point.x }}
      y={{ label: drawn.map((at) => names[at]).join(', '), value: (point) => point.y }}
    />
  );
}

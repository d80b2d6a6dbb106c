import type { ComponentChildren, VNode } from 'preact';
import { address, change } from '../address.ts';
import { alphabetical, number } from '../wording.ts';

type Cell = string | number | null;

export interface Column<Row> {
  label: string;
  /** What the column sorts by, and shows unless `show` says otherwise. */
  value(row: Row): Cell;
  show?(row: Row): ComponentChildren;
  href?(row: Row): string | undefined;
  decimals?: number;
  /** Draws each value's size beside it. */
  bar?: boolean;
}

interface TableProps<Row> {
  /** The table's order stands in the address under this name. */
  name: string;
  rows: Row[];
  columns: Column<NoInfer<Row>>[];
  /** A tall table scrolls under its heading. */
  tall?: boolean;
}

/** Empty cells come last in either direction. */
function compare(first: Cell, second: Cell, direction: number): number {
  if (first === null || second === null) return Number(first === null) - Number(second === null);
  const numeric = typeof first === 'number' && typeof second === 'number';
  return direction * (numeric ? first - second : alphabetical(String(first), String(second)));
}

export function Table<Row>({ name, rows, columns, tall }: TableProps<Row>): VNode {
  const parameter = `sort.${name}`;
  // Columns count from 1, and a minus turns the order round.
  const order = Number(address.value.query[parameter] ?? 0);
  const by = columns[Math.abs(order) - 1];
  const sorted = by ? rows.toSorted((a, b) => compare(by.value(a), by.value(b), Math.sign(order))) : rows;
  const numeric = columns.map(({ value }) => rows.some((row) => typeof value(row) === 'number'));
  const largest = columns.map(({ bar, value }) => (bar ? Math.max(...rows.map((row) => Number(value(row)))) : 0));
  const classes = columns.map((_, at) => (largest[at] > 0 ? 'number barred' : numeric[at] ? 'number' : undefined));

  function cell(row: Row, { value, show, href, decimals }: Column<Row>, at: number): VNode {
    const plain = value(row);
    const shown = show?.(row) ?? (typeof plain === 'number' ? number(plain, decimals) : (plain ?? '–'));
    const target = href?.(row);
    return (
      <td key={at} class={classes[at]}>
        {target ? <a href={target}>{shown}</a> : <span>{shown}</span>}
        {largest[at] > 0 && <i style={{ '--share': Math.max(Number(plain), 0) / largest[at] }} />}
      </td>
    );
  }

  return (
    <div class={tall ? 'table tall' : 'table'}>
      <table>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th
                key={at}
                scope="col"
                class={classes[at]}
                aria-sort={column === by ? (order > 0 ? 'ascending' : 'descending') : undefined}
              >
                <button
                  type="button"
                  onClick={() => change({ [parameter]: column === by ? -order : (numeric[at] ? -1 : 1) * (at + 1) })}
                >
                  {column.label}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.map((row, place) => (
            <tr key={place}>{columns.map((column, at) => cell(row, column, at))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

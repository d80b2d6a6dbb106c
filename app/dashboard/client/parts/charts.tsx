import type { PlotOptions } from '@observablehq/plot';
import { barX, barY, cell, dot, line, plot, rectY, ruleY, text, utcInterval } from '@observablehq/plot';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { address } from '../address.ts';
import { alphabetical, anyNumber, brief, date, percent } from '../wording.ts';

export const SERIES = [1, 2, 3, 4, 5, 6].map((series) => `var(--series-${series})`);
const [MAIN] = SERIES;
export const TIP = { fill: 'var(--raised)', stroke: 'var(--rule)', fontSize: 12, lineHeight: 1.3 };

interface ChartProps {
  label: string;
  /** The chart is drawn again when this, its width or the address changes. */
  data: unknown;
  options(width: number): PlotOptions;
  legend?: string[];
}

export function Chart({ label, data, options, legend = [] }: ChartProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    setWidth(element.clientWidth);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width === 0) return;
    const margins = { marginTop: 30, marginBottom: 42, marginLeft: 46, marginRight: 16 };
    const chart = plot({ width, height: 260, ...margins, ariaLabel: label, ...options(width) });
    // The content security policy allows no inline sheet; style.css has these rules.
    chart.querySelector('style')?.remove();
    frame.current?.replaceChildren(chart);
  }, [data, width, address.value]);
  return (
    <figure class="chart">
      {legend.length > 1 && (
        <figcaption>
          {legend.map((name, at) => (
            <span key={name} style={{ '--swatch': SERIES[at % SERIES.length] }}>
              {name}
            </span>
          ))}
        </figcaption>
      )}
      <div ref={frame} />
    </figure>
  );
}

export interface Axis<Row, Value = number> {
  label: string;
  value(row: Row): Value;
  /** A fraction, shown as a percentage. */
  share?: boolean;
  log?: boolean;
}

type Place = string | number | Date;

function amounts<Row>({ label, share, log }: Axis<Row, unknown>, ticks = 5): PlotOptions['y'] {
  const isPower = (value: number): boolean => Math.abs(Math.log10(value) - Math.round(Math.log10(value))) < 1e-9;
  const tickFormat = (value: number): string =>
    log && !isPower(value) ? '' : brief(value, share ? 'percent' : 'decimal');
  return { label, labelArrow: 'none', type: log ? 'log' : 'linear', ticks, tickSize: 0, tickFormat };
}

function spelt<Row>({ value, share }: Axis<Row, Place>, row: Row): string {
  const place = value(row);
  if (typeof place === 'number') return share ? percent(place, 2) : anyNumber(place);
  return place instanceof Date ? date(place) : place;
}

function tipOf<Row>(...axes: Axis<Row, Place>[]): { title(row: Row): string; tip: typeof TIP } {
  return { title: (row) => axes.map((axis) => `${axis.label}: ${spelt(axis, row)}`).join('\n'), tip: TIP };
}

function dateTick(day: Date, at: number, days: Date[] = []): string {
  if (days.some((other) => other.getUTCDate() > 1)) return date(day, { day: 'numeric', month: 'short' });
  if (days.every((other) => other.getUTCMonth() === 0)) return date(day, { year: 'numeric' });
  return date(day, { month: 'short', year: at === 0 || day.getUTCMonth() === 0 ? 'numeric' : undefined });
}

function horizontal<Row>(x: Axis<Row, Place>, sample: Row, width: number): PlotOptions['x'] {
  const ticks = Math.floor(width / 100);
  const scale = x.value(sample) instanceof Date ? { type: 'utc' as const, ticks, tickFormat: dateTick } : {};
  return { ...amounts(x, ticks), ...scale, labelAnchor: 'center', labelOffset: 36, tickSize: 4 };
}

interface Series<Row, X, Y = number> {
  rows: Row[];
  x: Axis<NoInfer<Row>, X>;
  y: Axis<NoInfer<Row>, Y>;
}

interface BarsProps<Row> extends Series<Row, Place> {
  interval?: 1 | 'day' | 'week' | 'month' | 'year';
  faint?(row: Row): boolean;
}

/** Upright bars, one for each category in the order given, or for each `interval` of numbers or days. */
export function Bars<Row>({ rows, x, y, interval, faint }: BarsProps<Row>): VNode {
  function options(width: number): PlotOptions {
    const bar = { y: y.value, fill: (row: Row) => (faint?.(row) ? 'var(--pale)' : MAIN), ...tipOf(x, y) };
    const vertical = { ...amounts(y), grid: true };
    if (!interval) {
      const names = { label: x.label, labelOffset: 36, domain: rows.map(x.value), tickSize: 0, padding: 0.2 };
      return { x: names, y: vertical, marks: [barY(rows, { ...bar, x: x.value }), ruleY([0])] };
    }
    const edge = (side: 0 | 1) => (row: Row) => {
      const place = x.value(row);
      return interval === 1 ? Number(place) + side - 0.5 : utcInterval(interval).offset(place as Date, side);
    };
    const inset = rows.length > width / 6 ? 0 : 0.75;
    return {
      x: horizontal(x, rows[0], width),
      y: vertical,
      marks: [rectY(rows, { ...bar, x1: edge(0), x2: edge(1), insetLeft: inset, insetRight: inset }), ruleY([0])],
    };
  }
  return <Chart label={`${y.label} / ${x.label}`} data={rows} options={options} />;
}

/** Lying bars with their names beside them, for names too long for an axis. */
export function Ranks<Row>({ rows, x, y }: Series<Row, string>): VNode {
  function options(width: number): PlotOptions {
    const marginLeft = Math.min(Math.max(...rows.map((row) => x.value(row).length)) * 7.5 + 16, width / 2);
    const place = (_row: Row, at: number): number => at;
    const tickFormat = (at: number): string => x.value(rows[at]);
    return {
      height: rows.length * 24 + 66,
      marginTop: 24,
      marginLeft,
      marginRight: 64,
      x: { ...horizontal(y, rows[0], width - marginLeft), grid: true },
      y: { type: 'band', label: x.label, labelAnchor: 'top', tickSize: 0, padding: 0.25, tickFormat },
      marks: [
        barX(rows, { y: place, x: y.value, fill: MAIN }),
        text(rows, { y: place, x: y.value, text: (row) => spelt(y, row), dx: 6, textAnchor: 'start' }),
      ],
    };
  }
  return <Chart label={`${y.label} / ${x.label}`} data={rows} options={options} />;
}

interface LinesProps<Row> extends Series<Row, number | Date> {
  series?: Axis<Row, string>;
  /** What the rows were made from, if they are made anew for each drawing. */
  from?: unknown;
  height?: number;
  href?(row: Row): string;
}

export function Lines<Row>({ rows, x, y, series, from = rows, height = 260, href }: LinesProps<Row>): VNode {
  const names = series ? [...new Set(rows.map(series.value))] : [];
  const channels = { x: x.value, y: y.value, z: series?.value };
  const colour = series?.value ?? MAIN;
  const options = (width: number): PlotOptions => ({
    height,
    x: { ...horizontal(x, rows[0], width), line: y.log },
    y: { ...amounts(y), grid: !y.log, line: y.log, zero: !y.log, nice: !y.log },
    color: series && { domain: names, range: SERIES },
    marks: [
      y.log ? null : ruleY([0]),
      line(rows, { ...channels, stroke: colour, strokeWidth: 1.75, ...tipOf(...(series ? [series] : []), x, y) }),
      rows.length / (names.length || 1) < width / 12 ? dot(rows, { ...channels, fill: colour, r: 3, href }) : null,
    ],
  });
  return <Chart label={`${y.label} / ${x.label}`} data={from} options={options} legend={names} />;
}

/** The shade follows the square root of a share, so that rare cells still show. */
export function HeatMap<Row>({
  rows,
  x,
  y,
  shade,
}: Series<Row, string, string> & { shade: Axis<NoInfer<Row>> }): VNode {
  const largest = Math.max(...rows.map(shade.value));
  const fillOpacity = (row: Row): number => Math.sqrt(shade.value(row) / largest);
  function options(width: number): PlotOptions {
    const [across, down] = [x, y].map(({ label, value }) => {
      return { label, domain: [...new Set(rows.map(value))].sort(alphabetical), tickSize: 0, padding: 0.06 };
    });
    return {
      height: Math.max(Math.min(width, 540), 440),
      marginTop: 42,
      marginBottom: 4,
      marginRight: 0,
      x: { ...across, axis: 'top', labelOffset: 36 },
      y: down,
      marks: [cell(rows, { x: x.value, y: y.value, fill: MAIN, fillOpacity, ...tipOf(y, x, shade) })],
    };
  }
  return (
    <>
      <Chart label={`${y.label} × ${x.label}`} data={rows} options={options} />
      <p class="ramp">
        {shade.label} <span>0</span> <i /> <span>{percent(largest)}</span>
      </p>
    </>
  );
}

import { AsyncLocalStorage } from 'node:async_hooks';
import { literal } from '../../infra/clickhouse/quoting.ts';
import type { EngineSettings, Parameters, Store } from '../../infra/clickhouse/store.ts';

/** Look-ups of versions, caches and stored models, which explain nothing about an answer. */
const BOOKKEEPING =
  /^SELECT (.*\bFROM (answer_cache|profile_parts|analysis_epoch)\b|[\w() ]+ FROM (counted_batches|analysis_recipe)$)/s;
/** A view's own settings change no result, and a reader may not give any. */
const TUNING = /\nSETTINGS \w+ = \w+(, \w+ = \w+)*/g;

const watches = new AsyncLocalStorage<{ statements: Set<string>; limits: EngineSettings }>();

/**
 * The same store, whose queries `watch` can see and limit. It is one object for all callers, because search and
 * authorship keep their models by the store's identity.
 */
export function watchable(store: Store): Store {
  const limited = (settings?: EngineSettings): EngineSettings => ({ ...settings, ...watches.getStore()?.limits });
  return {
    ...store,
    rows(sql, parameters, settings) {
      noteStatement(sql, parameters);
      return store.rows(sql, parameters, limited(settings));
    },
    stream(sql, format, parameters, settings) {
      noteStatement(sql, parameters);
      return store.stream(sql, format, parameters, limited(settings));
    },
    command: (sql, parameters, settings) => store.command(sql, parameters, limited(settings)),
  };
}

/** Does the work with `limits` on each of its statements, and gives the queries that it sent. */
export async function watch<Value>(
  limits: EngineSettings,
  work: () => Promise<Value>,
): Promise<{ value: Value; sql: string[] }> {
  const statements = new Set<string>();
  const value = await watches.run({ statements, limits }, work);
  return { value, sql: [...statements] };
}

/** Adds a query to the running `watch`, with its values spelt out so that it can be copied and run. */
export function noteStatement(sql: string, parameters: Parameters = {}): void {
  const statements = watches.getStore()?.statements;
  if (!statements || BOOKKEEPING.test(sql)) return;
  statements.add(
    unindented(sql)
      .replace(TUNING, '')
      .replace(/\{(\w+):([\w()]+)\}/g, (placeholder, name: string, type: string) => {
        if (!Object.hasOwn(parameters, name)) return placeholder;
        const value = spelt(parameters[name]);
        const needsType =
          type.startsWith('Date') || (type.startsWith('Array') && (value === '[]' || value.startsWith("'")));
        return needsType ? `CAST(${value} AS ${type})` : value;
      }),
  );
}

function spelt(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spelt).join(', ')}]`;
  return typeof value === 'string' ? literal(value) : String(value);
}

/** A statement's later lines carry the indentation of the source that it was written in. */
function unindented(sql: string): string {
  const text = sql.trim();
  const depths = [...text.matchAll(/\n( *)\S/g)].map(([, spaces]) => spaces.length);
  return depths.length > 0 ? text.replaceAll(`\n${' '.repeat(Math.min(...depths))}`, '\n') : text;
}

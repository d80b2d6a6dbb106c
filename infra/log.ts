import { createRequire } from 'node:module';
import type { Level, Logger } from 'pino';

export type Log = Record<'debug' | 'info' | 'warn' | 'error', (message: string, details?: object) => void>;

export interface LogOptions {
  level: Level | 'silent';
  /** `text` is one plain line for a person; `json` is pino's line for a collector. */
  format: 'text' | 'json';
  /** Replaced wherever they would appear. */
  secrets?: string[];
}

/** Logs to standard error. pino is loaded at the first line, since most commands never write one. */
export function createLog({ level, format, secrets = [] }: LogOptions): Log {
  let logger: Logger | undefined;
  const write = (line: string): void => {
    const text = format === 'json' ? line : `${plainLine(line)}\n`;
    process.stderr.write(withoutSecrets(text, secrets));
  };
  const at =
    (method: keyof Log) =>
    (message: string, details: object = {}): void => {
      logger ??= (createRequire(import.meta.url)('pino') as typeof import('pino'))({ level, base: null }, { write });
      logger[method](details, message);
    };
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}

export function withoutSecrets(text: string, secrets: string[]): string {
  return secrets
    .flatMap((secret) => (secret ? [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)] : []))
    .reduce((clean, secret) => clean.replaceAll(secret, '***'), text);
}

/** Control characters from articles and pages would be commands to a terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

function plainLine(line: string): string {
  const { msg, level: _level, time: _time, ...details } = JSON.parse(line);
  const clearProgress = process.stderr.isTTY ? '\r\x1b[K' : '';
  const fields = Object.entries(details).map(([name, value]) => ` ${name}=${JSON.stringify(value)}`);
  return clearProgress + printable(msg + fields.join(''));
}

import { messageOf } from '../../schemas/errors.ts';

/** Too many queries, socket time-out, network error, read-only replica, too many parts, unknown insert status, Keeper. */
const PASSING_CODES = [202, 209, 210, 242, 252, 319, 999];
const NETWORK_FAULT =
  /ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|EAI_AGAIN|socket hang up|aborted|Timeout error|Unavailable|Bad Gateway/;

/** Whether ClickHouse refused with one of these error codes. */
export function hasCode(error: unknown, ...codes: number[]): boolean {
  return codes.includes(Number((error as { code?: unknown } | null)?.code));
}

/** Whether the same statement may well succeed a little later. */
export function isOutage(error: unknown): boolean {
  if (hasCode(error, ...PASSING_CODES)) return true;
  const { code, type } = error as { code?: string; type?: string };
  return type === undefined && NETWORK_FAULT.test(`${code} ${messageOf(error)}`);
}

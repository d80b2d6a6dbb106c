/** The command line or the settings are wrong. The process exits with status 2; over HTTP it is a 400. */
export class UsageError extends Error {}

/** The job cannot be done and trying again will not help. The message names the cause and the remedy. */
export class GiveUpError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || String((error as NodeJS.ErrnoException).code) : String(error);
}

/** As Node and ClickHouse word it, and no looser, since a message may quote the user. A quota counts too. */
const DISK_FULL =
  /\b(?:ENOSPC|EDQUOT): |errno: (?:28|69|122), |No space left on device \[|Cannot reserve [\d.]+ \w+, not enough space/;

export function isDiskFull(error: unknown): boolean {
  return DISK_FULL.test(messageOf(error));
}

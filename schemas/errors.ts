/** The command line or the settings are wrong. The process exits with status 2; over HTTP it is a 400. */
export class UsageError extends Error {}

/** The job cannot be done and trying again will not help. The message names the cause and the remedy. */
export class GiveUpError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || String((error as NodeJS.ErrnoException).code) : String(error);
}

/** Node's messages start with the code. ClickHouse gives the system's number, or a code of its own. A quota counts too. */
export function isDiskFull(error: unknown): boolean {
  return /\b(?:ENOSPC|EDQUOT): |errno: (?:28|69|122), |\(NOT_ENOUGH_SPACE\)|No space left on device \[/.test(
    messageOf(error),
  );
}

import { messageOf } from '../../schemas/errors.ts';

/** A page could not be had. `remedy` says what to do about it. */
export class FetchFailure extends Error {
  /** A short label for metrics, such as `barred`, `timeout` or `http_404`. */
  readonly result: string;
  /** `retry` within seconds, try again `later` in another pass, or `skip` the page for good. */
  readonly remedy: 'retry' | 'later' | 'skip';

  constructor(result: string, remedy: FetchFailure['remedy'], message: string) {
    super(message);
    this.result = result;
    this.remedy = remedy;
  }
}

/** For `catch`: a failure to fetch becomes a value, and any other error goes on. */
export function asFailure(error: unknown): FetchFailure {
  if (error instanceof FetchFailure) return error;
  throw error;
}

const BUSY = new Set([408, 425, 429]);
/** A refusal may be a passing block on crawlers, so the page is not given up. */
const REFUSED = new Set([401, 403, 407]);

export function failureOfStatus(status: number): FetchFailure {
  const remedy = status >= 500 || BUSY.has(status) ? 'retry' : REFUSED.has(status) ? 'later' : 'skip';
  return new FetchFailure(`http_${status}`, remedy, `the site answered with status ${status}`);
}

/** Node's codes for a certificate that it does not accept. */
const BAD_CERTIFICATE = /CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/;

export function failureOfNetwork(cause: unknown): FetchFailure {
  if (!BAD_CERTIFICATE.test(String((cause as NodeJS.ErrnoException).code))) {
    return new FetchFailure('network', 'retry', messageOf(cause));
  }
  const remedy = 'to trust another authority, name its PEM file in NODE_EXTRA_CA_CERTS';
  return new FetchFailure('certificate', 'later', `the site's certificate is refused (${messageOf(cause)}); ${remedy}`);
}

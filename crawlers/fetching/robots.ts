import parseRobots from 'robots-parser';
import { withPlainEscapes } from '../address.ts';
import { FetchFailure } from './failure.ts';

/** The name that Derlem answers to in robots.txt. */
export const PRODUCT_TOKEN = 'Derlem';

/** RFC 9309 §2.4 and §2.5. */
const CACHE_TIME = 24 * 3_600_000;
const PARSED_BYTES = 512 * 1024;

export interface Rules {
  allows(url: URL): boolean;
  delayMs: number;
}

function rulesOf(origin: string, body: Buffer): Rules {
  const whole = body.length > PARSED_BYTES ? body.subarray(0, body.lastIndexOf('\n', PARSED_BYTES)) : body;
  const robots = parseRobots(origin, withPlainEscapes(new TextDecoder().decode(whole)));
  return {
    allows: (url) => robots.isAllowed(origin + withPlainEscapes(url.pathname + url.search), PRODUCT_TOKEN) === true,
    delayMs: (robots.getCrawlDelay(PRODUCT_TOKEN) ?? 0) * 1000,
  };
}

/** RFC 9309 §2.3.1: a file that is missing allows everything, and one that cannot be reached allows nothing. */
async function readRules(origin: string, download: () => Promise<Buffer>): Promise<Rules> {
  try {
    return rulesOf(origin, await download());
  } catch (error) {
    if (!(error instanceof FetchFailure) || error.result === 'private') throw error;
    const isMissing = error.result === 'redirects' || (error.result.startsWith('http_4') && error.remedy !== 'retry');
    if (isMissing) return rulesOf(origin, Buffer.alloc(0));
    throw new FetchFailure(error.result, 'later', `cannot read ${origin}/robots.txt: ${error.message}`);
  }
}

/** Each origin's robots.txt, read once a day. A failure is not remembered. */
export class RobotsCache {
  readonly #entries = new Map<string, { rules: Promise<Rules>; expiresAt: number }>();

  rulesFor(origin: string, download: () => Promise<Buffer>): Promise<Rules> {
    const cached = this.#entries.get(origin);
    if (cached && cached.expiresAt > Date.now()) return cached.rules;
    for (const [key, { expiresAt }] of this.#entries) if (expiresAt <= Date.now()) this.#entries.delete(key);
    const rules = readRules(origin, download);
    this.#entries.set(origin, { rules, expiresAt: Date.now() + CACHE_TIME });
    rules.catch(() => this.#entries.delete(origin));
    return rules;
  }
}

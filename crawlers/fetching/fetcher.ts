import { type Dispatcher, fetch, type Headers, type Response } from 'undici';
import { readManifest } from '../../schemas/package-file.ts';
import type { CrawlSettings } from '../../schemas/settings/crawl.ts';
import { siteOf, webAddress } from '../address.ts';
import { FetchFailure, failureOfNetwork, failureOfStatus } from './failure.ts';
import { Host, retryAfterMs } from './host.ts';
import { Network, type Resolver } from './network.ts';
import { PRODUCT_TOKEN, RobotsCache } from './robots.ts';

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const ACCEPT = 'text/html, application/xhtml+xml, application/xml;q=0.9, */*;q=0.8';

export interface Validators {
  etag: string;
  lastModified: string;
}

export interface FetchedPage extends Validators {
  /** The address after redirects. */
  url: string;
  /** False when the site says that the validators still hold. The body is then empty. */
  changed: boolean;
  contentType: string;
  body: Buffer;
}

interface FetchOptions {
  /** The address that the user gave. Its host and port alone may be private. */
  source: string;
  validators?: Validators;
  maxBytes?: number;
}

/** One request, or one refusal to make it. */
interface FetchEvent {
  site: string;
  result: string;
}

export interface FetcherOptions {
  settings: CrawlSettings;
  signal: AbortSignal;
  onFetch?: (event: FetchEvent) => void;
  resolve?: Resolver;
}

interface Exchange {
  url: URL;
  headers: Record<string, string>;
  maxBytes: number;
  dispatcher: Dispatcher;
}

interface Answer {
  status: number;
  headers: Headers;
  body: Buffer;
}

/** The one way out to the web. All manners and limits are kept here, for every page and every step of a redirect. */
export class Fetcher {
  readonly #options: FetcherOptions;
  readonly #network: Network;
  readonly #userAgent: string;
  readonly #robots = new RobotsCache();
  readonly #hosts = new Map<string, Host>();

  constructor(options: FetcherOptions) {
    const { contact, proxy } = options.settings;
    const { version } = readManifest();
    this.#options = options;
    this.#network = new Network(proxy, options.resolve);
    this.#userAgent = `${PRODUCT_TOKEN}/${version} (text corpus crawler${contact ? `; ${contact}` : ''})`;
  }

  /** Throws FetchFailure when the page cannot be had, and an AbortError once the signal aborts. */
  get(url: string, options: FetchOptions): Promise<FetchedPage> {
    return this.#follow(new URL(url), options, async (step) => {
      const download = async (): Promise<Buffer> =>
        (await this.#follow(new URL('/robots.txt', step), { source: options.source }, async () => 0)).body;
      const rules = await this.#robots.rulesFor(step.origin, download);
      if (rules.allows(step)) return rules.delayMs;
      this.#options.onFetch?.({ site: siteOf(step.href), result: 'barred' });
      throw new FetchFailure('barred', 'skip', "the site's robots.txt bars this address");
    });
  }

  close(): Promise<void> {
    return this.#network.close();
  }

  /** `admit` may refuse a step, and otherwise gives the delay that its site asks for. */
  async #follow(first: URL, options: FetchOptions, admit: (step: URL) => Promise<number>): Promise<FetchedPage> {
    const { settings } = this.#options;
    const { source, validators, maxBytes = settings.maxPageBytes } = options;
    const trustedHosts = [new URL(source).host, ...settings.allowHosts];
    // Some sites redirect until a cookie comes back. It lasts for this page only.
    const cookies = new Map<string, string>();
    let url = first;
    for (let redirects = 0; redirects <= settings.maxRedirects; redirects++) {
      const dispatcher = await this.#network.dispatcherFor(url, trustedHosts.includes(url.host));
      const headers: Record<string, string> = { 'user-agent': this.#userAgent, accept: ACCEPT };
      if (validators?.etag) headers['if-none-match'] = validators.etag;
      if (validators?.lastModified) headers['if-modified-since'] = validators.lastModified;
      if (cookies.size > 0) headers.cookie = [...cookies.values()].join('; ');
      const answer = await this.#withRetries({ url, headers, maxBytes, dispatcher }, await admit(url));
      if (!REDIRECTS.has(answer.status)) return pageOf(url, answer);

      // Header bytes arrive as Latin-1, and sites send Turkish letters in Location as raw UTF-8.
      const location = Buffer.from(answer.headers.get('location') ?? '', 'latin1').toString();
      const next = webAddress(location, url.href);
      if (!next) throw new FetchFailure('redirects', 'skip', 'the page redirects to something that is no web address');
      next.username = next.password = '';
      for (const cookie of answer.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
      if (next.origin !== url.origin) cookies.clear();
      url = next;
    }
    throw new FetchFailure('redirects', 'skip', `the page redirects more than ${settings.maxRedirects} times`);
  }

  async #withRetries(exchange: Exchange, crawlDelayMs: number): Promise<Answer> {
    const { settings, signal, onFetch } = this.#options;
    const site = siteOf(exchange.url.href);
    const host = this.#hosts.getOrInsertComputed(site, () => new Host());
    for (let attempt = 0; ; attempt++) {
      const outcome = await host.inTurn(Math.max(settings.delayMs, crawlDelayMs), signal, async () => {
        const answer = await this.#send(exchange, host);
        if (answer instanceof FetchFailure && answer.remedy === 'retry') host.pause(settings.backoff * 2 ** attempt);
        onFetch?.({ site, result: resultOf(answer) });
        return answer;
      });
      if (!(outcome instanceof FetchFailure)) return outcome;
      if (outcome.remedy !== 'retry' || attempt === settings.retries) throw outcome;
    }
  }

  async #send({ url, headers, maxBytes, dispatcher }: Exchange, host: Host): Promise<Answer | FetchFailure> {
    const { settings, signal } = this.#options;
    // AbortSignal.timeout would keep the request in memory for as long as it might have taken.
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), settings.timeout);
    try {
      // There is no cache. Any other mode adds `no-cache` to a conditional request, which stops many servers' 304.
      const response = await fetch(url, {
        headers,
        dispatcher,
        redirect: 'manual',
        cache: 'force-cache',
        signal: AbortSignal.any([signal, timeout.signal]),
      });
      const { status, ok } = response;
      if (ok) return { status, headers: response.headers, body: await readBody(response, maxBytes) };
      await response.body?.cancel();
      host.pause(retryAfterMs(response.headers.get('retry-after')));
      if (status !== 304 && !REDIRECTS.has(status)) return failureOfStatus(status);
      return { status, headers: response.headers, body: Buffer.alloc(0) };
    } catch (error) {
      signal.throwIfAborted();
      if (timeout.signal.aborted) {
        return new FetchFailure('timeout', 'retry', `the page did not arrive within ${settings.timeout / 1000} s`);
      }
      const cause = (error as Error).cause ?? error;
      return cause instanceof FetchFailure ? cause : failureOfNetwork(cause);
    } finally {
      clearTimeout(timer);
    }
  }
}

/** Counts bytes after decompression, and stops reading at the limit. */
async function readBody(response: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes)
      throw new FetchFailure(
        'too_large',
        'skip',
        `the page is larger than ${Number((maxBytes / 1e6).toPrecision(3))} MB`,
      );
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function resultOf(outcome: Answer | FetchFailure): string {
  if (outcome instanceof FetchFailure) return outcome.result;
  return outcome.status === 304 ? 'not_modified' : REDIRECTS.has(outcome.status) ? 'redirect' : 'ok';
}

function pageOf(url: URL, { status, headers, body }: Answer): FetchedPage {
  return {
    url: url.href,
    changed: status !== 304,
    contentType: headers.get('content-type') ?? '',
    etag: headers.get('etag') ?? '',
    lastModified: headers.get('last-modified') ?? '',
    body,
  };
}

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Versions } from '../pulse.ts';
import type { Path, ValueOf } from '../questions.ts';
import type { Reply } from '../routes.ts';
import type { Query } from './address.ts';
import { queryString } from './address.ts';
import { Observed } from './observed.ts';

const PULSE_MS = 1500;
const PULSE_TIMEOUT_MS = 10_000;
const REMEMBERED_REPLIES = 100;
/** The service holds a request for a moment before it says so, which paces the asking. */
const STILL_COUNTING = 202;

/** The status is 0 where the service was not reached. */
export class Fault extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** What a panel shows. With neither a reply nor a fault, it is loading. */
export interface Answer<Value> {
  reply?: Pick<Reply<Value>, 'value' | 'sql'> & Partial<Reply<Value>>;
  fault?: Fault;
  /** The service has no answer yet, and is counting one. */
  counting?: boolean;
  retry?(): void;
  /** The address of the same answer as CSV. */
  csv?: string;
}

export const connected = new Observed(true);
/** The store's versions and the service's time, as last heard. */
export const pulse = new Observed<(Versions & { now: string }) | undefined>(undefined);

export async function send(path: string, init: RequestInit = {}): Promise<Response> {
  // The page's own address may hold a password, which fetch refuses in a relative one.
  const response = await fetch(new URL(`../api/${path}`, location.origin + location.pathname), init).catch((error) => {
    throw new Fault(0, error.message);
  });
  if (response.ok) return response;
  const isJson = response.headers.get('content-type')?.includes('json');
  throw new Fault(response.status, isJson ? (await response.json()).error : await response.text());
}

export function post(path: string, body: object, headers: Record<string, string> = {}): Promise<Response> {
  return send(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

/** The only polling there is. Panels ask again when it shows that their answer is behind; a hidden tab asks nothing. */
export async function followPulse(): Promise<void> {
  for (;;) {
    if (document.hidden) await new Promise((wake) => addEventListener('visibilitychange', wake, { once: true }));
    try {
      pulse.set(await (await send('pulse', { signal: AbortSignal.timeout(PULSE_TIMEOUT_MS) })).json());
      connected.set(true);
    } catch {
      connected.set(false);
    }
    await new Promise((wake) => setTimeout(wake, PULSE_MS));
  }
}

/** So that going back shows a page at once. The least recently used comes first. */
const replies = new Map<string, Reply<unknown>>();

function remember(url: string, fresh: Reply<unknown>): void {
  const known = replies.get(url);
  replies.delete(url);
  // An unchanged value keeps its identity, and so its chart is not drawn again under the pointer.
  const unchanged = known && JSON.stringify(known.value) === JSON.stringify(fresh.value);
  replies.set(url, unchanged ? { ...fresh, value: known.value } : fresh);
  if (replies.size > REMEMBERED_REPLIES) replies.delete(replies.keys().next().value as string);
}

/** A question's answer, kept up to date for as long as the component stands. */
export function useAnswer<P extends Path>(path: P, query: Query = {}): Answer<ValueOf<P>> {
  const url = path + queryString({ ...query, older: true });
  const [outcome, setOutcome] = useState<{ url: string; fault?: Fault; counting?: boolean }>();
  const [attempt, setAttempt] = useState(0);

  useLayoutEffect(() => {
    const leaving = new AbortController();
    let asking = false;
    let shown: string | null | undefined;
    let failed: { status: number; at?: Versions } | undefined;

    async function ask(): Promise<void> {
      asking = true;
      try {
        let response = await send(url, { signal: leaving.signal });
        while (response.status === STILL_COUNTING) {
          setOutcome({ url, counting: true });
          shown = undefined;
          response = await send(url, { signal: leaving.signal });
        }
        remember(url, await response.json());
        if (failed || response.headers.get('etag') !== shown) setOutcome({ url });
        shown = response.headers.get('etag');
        failed = undefined;
      } catch (error) {
        if (leaving.signal.aborted) return;
        const fault = error instanceof Fault ? error : new Fault(0, String(error));
        failed = { status: fault.status, at: pulse.value };
        setOutcome({ url, fault });
      }
      asking = false;
    }

    function isBehind(versions: Versions): boolean {
      const reply = replies.get(url);
      if (!failed) return !reply?.current || reply.version !== versions[reply.follows];
      // A query that the engine gave up on is costly, and waits for the button.
      if (failed.status === 400 || failed.status === 404) return failed.at?.profiles !== versions.profiles;
      return failed.status === 0 || failed.status === 503;
    }

    void ask();
    const stop = pulse.listen((versions) => {
      if (versions && !asking && isBehind(versions)) void ask();
    });
    return () => {
      stop();
      leaving.abort();
    };
  }, [url, attempt]);

  return {
    reply: replies.get(url) as Reply<ValueOf<P>> | undefined,
    fault: outcome?.url === url ? outcome.fault : undefined,
    counting: outcome?.url === url && outcome.counting,
    retry() {
      setOutcome(undefined);
      setAttempt(attempt + 1);
    },
    csv: `../api/${url}&format=csv`,
  };
}

/** The answer to a body that is sent once, and again whenever it changes. */
export function usePosted<Value>(path: string, body: object): Answer<Value> {
  const key = JSON.stringify(body);
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<Answer<Value>>({});
  useLayoutEffect(() => {
    let wanted = true;
    setAnswer({});
    post(path, body)
      .then((response) => response.json())
      .then(
        (reply) => wanted && setAnswer({ reply }),
        (fault) => wanted && setAnswer({ fault }),
      );
    return () => {
      wanted = false;
    };
  }, [path, key, attempt]);
  return { ...answer, retry: () => setAttempt(attempt + 1) };
}

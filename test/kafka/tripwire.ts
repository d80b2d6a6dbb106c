import { once } from 'node:events';
import { createServer, request } from 'node:http';

/** The statements of the protocol, in order. */
export const STEPS = {
  'read the log': /AS switching/,
  'look up articles': /AS seenRows/,
  commit: /INSERT INTO proposals/,
  'read back': /SELECT proposal FROM/,
  count: /INSERT INTO counting/,
  mark: /INSERT INTO counted_batches/,
};

/** Given a way to pass the request on to the store, says whether the worker gets the reply. */
export type Trap = (pass: () => Promise<void>) => Promise<'reply' | 'cut'>;

/** Stands between the n-gram workers and the store on loopback, so that a fault can strike at an exact step. */
export class Tripwire {
  /** Off, each statement gets a token of its own, as if ClickHouse did not deduplicate. */
  deduplication = true;
  #armed: { step: RegExp; spring: (worker: number) => Trap } | undefined;
  readonly #storeUrl: string;
  readonly #servers = [];

  constructor(storeUrl: string) {
    this.#storeUrl = storeUrl;
  }

  /** Resolves after the next worker to reach the step has been through the trap. */
  arm(step: keyof typeof STEPS, trap: (worker: number, pass: () => Promise<void>) => ReturnType<Trap>) {
    return new Promise<void>((resolve, reject) => {
      this.#armed = {
        step: STEPS[step],
        spring: (worker) => (pass) => {
          const sprung = trap(worker, pass);
          sprung.then(() => resolve(), reject);
          return sprung;
        },
      };
    });
  }

  /** The address at which one worker reaches the store. */
  async addressFor(worker: number) {
    const server = createServer({ maxHeaderSize: 2 ** 20 }, (incoming, outgoing) =>
      this.#relay(worker, incoming, outgoing).catch(() => outgoing.destroy()),
    );
    this.#servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${server.address().port}`;
  }

  close() {
    for (const server of this.#servers) server.close().closeAllConnections();
  }

  async #relay(worker, incoming, outgoing) {
    const body = Buffer.concat(await incoming.toArray());
    const url = new URL(incoming.url, this.#storeUrl);
    if (!this.deduplication) url.searchParams.set('insert_deduplication_token', crypto.randomUUID());
    let answer = { status: 502, body: Buffer.from('Bad Gateway') };
    async function pass() {
      const [reply] = await once(
        request(url, { method: incoming.method, headers: incoming.headers, agent: false }).end(body),
        'response',
      );
      answer = { status: reply.statusCode, body: Buffer.concat(await reply.toArray()) };
    }
    const armed = this.#armed;
    if (armed?.step.test(url.searchParams.get('query') ?? body.toString())) {
      this.#armed = undefined;
      if ((await armed.spring(worker)(pass)) === 'cut') return outgoing.destroy();
    } else await pass();
    outgoing.writeHead(answer.status).end(answer.body);
  }
}

import type { Store } from '../infra/clickhouse/store.ts';
import type { Log } from '../infra/log.ts';
import type { Intake } from '../schemas/article.ts';
import type { Settings } from '../schemas/settings/settings.ts';
import type { OpenStore } from './open-store.ts';
import { Tally } from './tally.ts';
import type { Wiring } from './wiring.ts';

/** What a command works with. The store and the pipeline are opened at first use, and closed when the command ends. */
export class Context {
  readonly settings: Settings;
  readonly log: Log;
  /** What became of the records sent through `intake()`. Rejections are logged, and make the exit status 3. */
  readonly tally: Tally;
  readonly #closers: (() => unknown)[] = [];
  #opened: Promise<OpenStore> | undefined;
  #wiring: Promise<Wiring> | undefined;

  constructor(settings: Settings, log: Log) {
    this.settings = settings;
    this.log = log;
    this.tally = new Tally(log);
  }

  opened(): Promise<OpenStore> {
    if (!this.#opened) {
      const opening = import('./open-store.ts').then(({ openStore }) => openStore(this.settings, this.log));
      const opened = opening.catch(() => undefined);
      this.onClose(async () => (await opened)?.store.close());
      this.#opened = opening;
    }
    return this.#opened;
  }

  async store(): Promise<Store> {
    return (await this.opened()).store;
  }

  wiring(): Promise<Wiring> {
    this.#wiring ??= import('./wiring.ts').then(({ wireCommand }) => wireCommand(this));
    return this.#wiring;
  }

  async intake(): Promise<Intake> {
    return (await this.wiring()).intake;
  }

  /** Closers run in reverse order, also after one has failed. */
  onClose(closer: () => unknown): void {
    this.#closers.unshift(closer);
  }

  async close(): Promise<void> {
    const failures: unknown[] = [];
    for (const closer of this.#closers.splice(0)) await Promise.try(closer).catch((error) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }
}

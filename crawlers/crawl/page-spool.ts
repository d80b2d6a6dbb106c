import { hash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { FetchedPage } from '../fetching/fetcher.ts';

/** An older page is fetched again, since it may have been edited. */
const KEPT_MS = 24 * 3_600_000;

/**
 * Keeps the pages of an open batch in files, so that a crawl which was killed need not ask the site for them again.
 * They are only a saving: a page that cannot be written or read back is fetched, so no fault of the disk is passed on.
 */
export class PageSpool {
  readonly #folder: string;
  /** The files that an earlier process left. */
  #left: Promise<Set<string>> | undefined;

  constructor(dataFolder: string) {
    this.#folder = join(dataFolder, 'fetched');
  }

  /** The page that an earlier process kept for this address, or else the one that `fetch` gives, which is kept. */
  async pageAt(address: string, fetch: () => Promise<FetchedPage>): Promise<FetchedPage> {
    const path = this.#pathOf(address);
    this.#left ??= this.#open().catch(() => new Set());
    if ((await this.#left).delete(path)) {
      const kept = await readFile(path)
        .then(deserialize)
        .catch(() => undefined);
      if (kept) return kept;
    }
    const page = await fetch();
    await writeFile(path, serialize(page)).catch(() => {});
    return page;
  }

  /** Lets go of pages whose outcome is on record. */
  async release(addresses: string[]): Promise<void> {
    await Promise.allSettled(addresses.map((address) => rm(this.#pathOf(address))));
  }

  #pathOf(address: string): string {
    return join(this.#folder, hash('sha256', address));
  }

  async #open(): Promise<Set<string>> {
    await mkdir(this.#folder, { recursive: true });
    const left = new Set<string>();
    for (const name of await readdir(this.#folder)) {
      const path = join(this.#folder, name);
      if ((await stat(path)).mtimeMs > Date.now() - KEPT_MS) left.add(path);
      else await rm(path);
    }
    return left;
  }
}

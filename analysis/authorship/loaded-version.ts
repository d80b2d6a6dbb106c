import { isDeepStrictEqual } from 'node:util';
import type { Store } from '../../infra/clickhouse/store.ts';
import { createReader, type Reader } from './corpus.ts';
import type { Attributor, Method } from './method.ts';
import { type Analyser, createAnalyser } from './prose.ts';
import { findVersion, loadPart, type Version } from './versions.ts';

/** The version in use and one other. */
const VERSIONS_KEPT = 2;

/** A version whose parts are loaded on first use and then kept. */
export class LoadedVersion {
  readonly store: Store;
  readonly version: Version;
  readonly analyser: Analyser;
  readonly #kept = new Map<string, Promise<unknown>>();

  constructor(store: Store, version: Version, analyser: Analyser) {
    this.store = store;
    this.version = version;
    this.analyser = analyser;
  }

  model<Model>({ learner: { part } }: Method<Model>): Promise<Model> {
    return this.#once(`part ${part}`, () => loadPart(this.store, this.version, part));
  }

  attributor(method: Method): Promise<Attributor> {
    return this.#once(`method ${method.name}`, async () => method.load(await this.model(method), this.version.authors));
  }

  reader(): Promise<Reader> {
    return this.#once('reader', async () => {
      const boilerplate = await loadPart<Int32Array>(this.store, this.version, 'boilerplate');
      return createReader({ authors: this.version.authors, boilerplate }, this.analyser);
    });
  }

  #once<Value>(name: string, load: () => Promise<Value>): Promise<Value> {
    if (!this.#kept.has(name)) {
      const loading = load();
      this.#kept.set(name, loading);
      loading.catch(() => this.#kept.delete(name));
    }
    return this.#kept.get(name) as Promise<Value>;
  }
}

const recent = new WeakMap<Store, LoadedVersion[]>();

/** Asks the store each time which version is meant, so a switch shows at the next call. */
export async function loadVersion(store: Store, number?: number): Promise<LoadedVersion> {
  const version = await findVersion(store, number);
  const kept = recent.get(store) ?? [];
  const { language, morphology } = version.recipe;
  const sameRecipe = kept.find((other) => isDeepStrictEqual(other.version.recipe, version.recipe));
  const loaded =
    kept.find((other) => other.version.build === version.build) ??
    new LoadedVersion(store, version, sameRecipe?.analyser ?? createAnalyser(language, morphology));
  recent.set(store, [loaded, ...kept.filter((other) => other !== loaded)].slice(0, VERSIONS_KEPT));
  return loaded;
}

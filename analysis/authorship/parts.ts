/** A version's models are stored as named parts, so that a command loads only those it needs. */

import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { deflateSync, inflate } from 'node:zlib';

/** As text, since the store's rows travel as JSON. V8 keeps its format readable by later releases. */
export function packPart(model: unknown): string {
  return deflateSync(serialize(model), { level: 1 }).toString('base64');
}

/** A model can be tens of megabytes, so it is inflated off the thread that a service answers on. */
export async function unpackPart<Model>(packed: string): Promise<Model> {
  return deserialize(await promisify(inflate)(Buffer.from(packed, 'base64'), { chunkSize: 1 << 22 }));
}

/** Equal models have equal digests, which V8's bytes do not promise. */
export function digestOf(models: unknown): string {
  const hash = createHash('sha256');
  const outline = JSON.stringify(models, (_, value) => {
    if (!ArrayBuffer.isView(value)) return value;
    hash.update(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return value.byteLength;
  });
  return hash.update(outline).digest('hex').slice(0, 16);
}

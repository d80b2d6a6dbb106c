import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// An import would read every export, and so load Node's WebSocket client, which takes each command 50 ms.
const { get } = process.getBuiltinModule('node:http');

/** The header by which a service shows that it is the one that wrote the folder's address file. */
export const INSTANCE_HEADER = 'x-derlem-instance';

interface Announcement {
  url: string;
  instance: string;
}

/** The secret that lets a caller write over HTTP. It is made on first use, readable by its owner alone. */
export function folderToken(folder: string): string {
  const path = join(folder, 'token');
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, randomBytes(24).toString('hex'), { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(path, 'utf8').trim();
}

/** Tells other commands where the folder is served. The returned function takes the notice down. */
export function announceService(folder: string, announcement: Announcement): () => void {
  const path = join(folder, 'service.json');
  writeFileSync(`${path}.new`, JSON.stringify(announcement));
  renameSync(`${path}.new`, path);
  return () => rmSync(path, { force: true });
}

/** The address of the service that holds the folder. A killed one's port may be a stranger's now, who must not get the token. */
export async function findService(folder: string): Promise<string | null> {
  try {
    const { url, instance }: Announcement = JSON.parse(readFileSync(join(folder, 'service.json'), 'utf8'));
    const answered = await new Promise((resolve, reject) => {
      get(`${url}/ping`, { agent: false, signal: AbortSignal.timeout(5000) }, (reply) =>
        resolve(reply.resume().headers[INSTANCE_HEADER]),
      ).on('error', reject);
    });
    return answered === instance ? url : null;
  } catch {
    return null;
  }
}

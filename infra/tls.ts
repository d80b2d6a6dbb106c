import { readFileSync } from 'node:fs';

export interface TlsFiles {
  caFile?: string;
  certFile?: string;
  keyFile?: string;
}

/** The named PEM files as Node's TLS options. Without `caFile` Node's default authorities are trusted. */
export function readTlsFiles({ caFile, certFile, keyFile }: TlsFiles): { ca?: Buffer; cert?: Buffer; key?: Buffer } {
  const read = (path?: string): Buffer | undefined => (path ? readFileSync(path) : undefined);
  return { ca: read(caFile), cert: read(certFile), key: read(keyFile) };
}

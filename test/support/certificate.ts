import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './derlem.ts';

/** A new self-signed certificate for 127.0.0.1 and its key, as PEM. `file` holds the certificate. */
export function makeCertificate() {
  const [keyFile, file] = ['key.pem', 'certificate.pem'].map((name) => join(scratchFolder(), name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', keyFile, '-out', file], { stdio: 'ignore' });
  return { key: readFileSync(keyFile), cert: readFileSync(file), file };
}

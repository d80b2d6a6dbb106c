import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('derlem/package.json'));

/** The path of a file that ships with the package, from its root. The same from the sources and from dist/. */
export function packageFile(path: string): string {
  return join(root, path);
}

export function readManifest(): { version: string; description: string; dependencies: Record<string, string> } {
  return JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
}

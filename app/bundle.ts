// A step of the build: the command line as a few files in dist/cli/. Node takes about a millisecond to find and load
// each module, which for hundreds of them was most of a short command's time.
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { packageFile, readManifest } from '../schemas/package-file.ts';

/** The libraries that every command loads and that come as many files. The others are imported from where they are. */
const INCLUDED = ['zod', '@clickhouse/client', 'commander'];

const { dependencies } = readManifest();
const outdir = packageFile('dist/cli');

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: [packageFile('app/program.ts')],
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node26',
  external: Object.keys(dependencies).filter((name) => !INCLUDED.includes(name)),
  // The included CommonJS libraries require Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule;' },
});

// Their licences ask to go along with every copy.
for (const name of INCLUDED) {
  copyFileSync(packageFile(`node_modules/${name}/LICENSE`), join(outdir, `LICENSE-${name.replace(/^@|\/.*/g, '')}`));
}

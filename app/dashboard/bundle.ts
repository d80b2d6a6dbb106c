// The last step of the build: the browser's code and its libraries, as a few files beside the compiled service.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { packageFile } from '../../schemas/package-file.ts';

const outdir = packageFile('dist/app/dashboard/client');

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: ['main.tsx', 'style.css', 'index.html', 'icon.svg'].map((name) =>
    packageFile(`app/dashboard/client/${name}`),
  ),
  outdir,
  loader: { '.html': 'copy', '.svg': 'copy' },
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: 'es2025',
});

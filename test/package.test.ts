import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, it } from 'vitest';
import { packageFile } from '../schemas/package-file.ts';
import { jsonLinesFile, scratchFolder } from './support/derlem.ts';

// Without the variables of the npm that runs the tests, which would point the inner one at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|DERLEM_)/.test(name)),
);
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;

/** A copy of the working tree, so that packing and building leave this one alone. */
async function copyOfTree() {
  const folder = scratchFolder();
  const files = await run(packageFile(''), 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0'))
    if (file && existsSync(packageFile(file))) cpSync(packageFile(file), join(folder, file));
  return folder;
}

const sources = {
  'a packed file': async () => {
    const folder = scratchFolder();
    const tree = await copyOfTree();
    await run(tree, 'npm', 'ci', '--ignore-scripts', '--prefer-offline');
    return join(folder, (await run(folder, 'npm', 'pack', '--silent', tree)).trim().split('\n').at(-1));
  },
  'a git address': async () => {
    const tree = await copyOfTree();
    const git = (...args) => run(tree, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args);
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'copy']]) await git(...args);
    return `git+file://${tree}`;
  },
};

describe.each(Object.entries(sources))('installed from %s', (_name, source) => {
  const project = scratchFolder();
  const derlem = join(project, 'node_modules/.bin/derlem');
  const articles = jsonLinesFile([{ id: 'a', text: 'Çay bitti. Yine çay.' }]);

  beforeAll(async () => {
    writeFileSync(join(project, 'package.json'), '{"type": "module"}');
    await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', await source());
  }, 900_000);

  it('ingests from any folder', async () => {
    expect(await run(scratchFolder(), derlem, 'ingest', articles)).toBe('1 added (4 words).\n');
  });

  it('runs the demo with its dashboard', async () => {
    const demo = spawn(derlem, ['demo', '--port', '0'], { cwd: scratchFolder(), env });
    let output = '';
    demo.stdout.on('data', (chunk) => (output += chunk));
    try {
      await expect.poll(() => output, { timeout: 60_000 }).toContain('10 columns');
      expect(await (await fetch(/Dashboard +(\S+)/.exec(output)[1])).text()).toContain('<title>');
    } finally {
      demo.kill();
      await once(demo, 'exit');
    }
  });

  it("runs the library's examples, and loads the engine only for the one that opens a store", async () => {
    copyFileSync(articles, join(project, 'articles.jsonl'));
    const examples = [...readFileSync(packageFile('docs/library.md'), 'utf8').matchAll(/```js\n(.*?)```/gs)];
    const engineLoaded =
      "console.log(process.report.getReport().sharedObjects.some((path) => path.includes('libchdb')));";
    const outputs = [];
    for (const [, code] of examples) {
      writeFileSync(join(project, 'example.js'), code + engineLoaded);
      outputs.push(await run(project, process.execPath, 'example.js'));
    }
    expect(outputs).toEqual(['kitap\n2\nfalse\n', '2\ntrue\n']);
  });
});

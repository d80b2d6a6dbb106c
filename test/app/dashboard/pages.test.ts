import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { readColumns } from '../../../app/demo/columns.ts';
import { type Newspaper, startNewspaper } from '../../../app/demo/newspaper.ts';
import { CHROMIUM, launchChromium, openView } from '../../../bench/browser.ts';
import { commandLine, jsonLinesFile } from '../../support/derlem.ts';

const skipped = !CHROMIUM && process.env.CI !== 'true';
if (skipped) console.warn("The dashboard's pages are not tested: there is no chromium on PATH.");

const columns = readColumns();
const author = columns[0].columnist.name;
const MARKUP = '<img src=x onerror="window.ran=1"><script>window.ran=1</script><b>kalın</b>';

describe.skipIf(skipped)('the dashboard in Chromium', () => {
  const derlem = commandLine();
  let newspaper: Newspaper;
  let service: Awaited<ReturnType<typeof derlem.serve>>;
  let browser: Browser;
  let page: Page;
  let complaints: string[];

  const open = (view: string) => openView(page, service.url, view);
  const panel = (name: string | RegExp) => page.getByRole('region', { name, exact: true });
  const soon = (read) => expect.poll(read, { timeout: 30_000 });
  const figure = (name: string) => page.locator(`dt:text-is("${name}") + dd`).textContent();
  const firstColumn = (name: string) => panel(name).locator('td:first-child').allTextContents();

  beforeAll(async () => {
    browser = await launchChromium();
    newspaper = await startNewspaper({ intervalMs: 0, published: 49 });
    writeFileSync(join(derlem.home, 'derlem.yaml'), 'crawl: { delayMs: 0 }\nprofiles: { automatic: false }\n');
    service = await derlem.serve('run');
  });
  afterAll(() => Promise.all([browser?.close(), newspaper?.close()]));

  // Every test also shows that its pages raise no error, break no policy and ask no other host.
  beforeEach(async () => {
    complaints = [];
    page = await browser.newPage({ locale: 'en-GB' });
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load')) complaints.push(message.text());
    });
    page.on('request', (request) => new URL(request.url()).origin === service.url || complaints.push(request.url()));
  });
  afterEach(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });

  it('explains an empty store, and fills by itself once a source is added', async () => {
    for (const view of ['language', 'words', 'people', 'articles', 'sql', 'authors/map']) {
      await open(view);
      expect(await page.getByRole('alert').allTextContents(), view).toEqual([]);
    }
    expect(await panel('Similarity map').textContent()).toContain('No author profiles yet');
    await page.goto(service.url);
    await page.getByText('The corpus is empty').waitFor();
    await derlem.run('sources', 'add', newspaper.url, '--every', '2s');
    await soon(() => figure('Articles')).toBe('49');
    await panel('Sources').getByText('Healthy').waitFor();
    await derlem.run('profiles', 'build');
  });

  it('raises its counts when a column is published, and keeps the reader’s place', async () => {
    await page.setViewportSize({ width: 1200, height: 500 });
    await open('');
    await panel('Just in').getByRole('button', { name: 'SQL' }).click();
    await page.evaluate('scrollTo(0, 150)');
    const [column] = newspaper.publish();
    await soon(() => figure('Articles')).toBe('50');
    await soon(() => panel('Just in').locator('h3').first().textContent()).toBe(column.title);
    expect(await page.evaluate('scrollY')).toBe(150);
    expect(await panel('Just in').locator('pre').last().textContent()).toContain('FROM articles');
  });

  it('draws the language’s figures on labelled axes', async () => {
    await open('language');
    await soon(() => page.locator('.chart svg').count()).toBe(9);
    expect(await page.locator('.chart [aria-label$="axis label"]').count()).toBe(18);
    const letters = await panel('Letter pairs').locator('[aria-label="y-axis tick label"] text').allTextContents();
    expect(letters.join('')).toMatch(/^#abcçdefgğhıij?klmnoöprsştuüvyz$/);
  });

  it('leads from a count to its concordance, and from a line to its article', async () => {
    await open('words');
    await page.locator('td').first().waitFor();
    const [, ngram, count] = await page.locator('tbody tr').first().locator('td').allTextContents();
    await page.locator('tbody tr').first().getByRole('link', { name: count, exact: true }).click();
    await page.getByText(`${count} matches`).waitFor();
    await page.locator('.kwic a').first().click();
    expect((await page.locator('article mark').textContent()).toLocaleLowerCase('tr')).toBe(ngram);
    await page.goBack();
    await page.getByText(`${count} matches`).waitFor();
  });

  it('compares phrases, and finds collocations, keywords and boilerplate', async () => {
    await open('words/trend');
    await page.keyboard.press('/');
    await page.keyboard.type('bir, çok\n');
    await soon(() => page.locator('figcaption span').allTextContents()).toEqual(['bir', 'çok']);
    expect(page.url()).toContain('query=bir');
    const views = { 'collocations?query=bir': 'collocations', [`keywords?author=${author}`]: 'keywords' };
    for (const [view, command] of Object.entries(views)) {
      await open(`words/${view}`);
      const [top] = await derlem.rows(command, ...(command === 'keywords' ? ['--author', author] : ['bir']));
      expect(await page.locator('td').first().textContent()).toBe(top.word ?? top.collocate);
    }
    await open('words/boilerplate');
    expect(await panel('Repeated sentences').textContent()).toContain('No sentence is repeated');
  });

  it('shows authors, their map, a profile and the profile versions', async () => {
    await open('authors');
    expect((await firstColumn('How each author writes')).sort()).toEqual(
      [...new Set(columns.map(({ columnist }) => columnist.name))].sort(),
    );
    await page.getByRole('link', { name: 'Similarity' }).click();
    await panel('Similarity map').locator('text', { hasText: author }).click();
    await soon(async () => (await firstColumn('Nearest authors')).length).toBe(4);
    await open('authors/versions');
    expect(await page.locator('tbody').textContent()).toMatch(/in use.*%/);
  });

  it('finds an author on the map, and says so of one without a profile', async () => {
    await open('authors/map');
    await page.getByLabel('Find an author').fill(author.toLocaleUpperCase('tr'));
    await page.keyboard.press('Enter');
    const pairs = () => panel('Most alike').locator('tbody tr').allTextContents();
    await soon(pairs).toEqual(Array(4).fill(expect.stringContaining(author)));
    await open('authors/profile?author=Kimse');
    await page.getByText('This author has no profile yet').waitFor();
  });

  it('says that a panel is being counted, and asks until it is done', async () => {
    let isCounted = false;
    await page.route('**/api/stats/authors*', (route) =>
      isCounted ? route.continue() : sleep(100).then(() => route.fulfill({ status: 202, json: {} })),
    );
    await page.goto(`${service.url}/dashboard/#/authors`);
    await page.getByText('Counting for the first time').waitFor();
    isCounted = true;
    await soon(() => firstColumn('How each author writes')).toContain(author);
  });

  it('identifies a pasted text, with its evidence and each method’s answer', async () => {
    await open('authors/identify');
    await page.getByRole('textbox').fill(columns[0].text);
    await page.getByRole('button', { name: 'Who wrote it?' }).click();
    await soon(async () => (await firstColumn('Candidates'))[0]).toBe(author);
    expect(await firstColumn('Each method’s answer')).toHaveLength(6);
    expect(await page.locator('.prose').textContent()).toBe(columns[0].text);
    expect(await page.locator('.prose mark').count()).toBeGreaterThan(0);
  });

  it('shows people, and leads from a quotation to its place', async () => {
    await open('people');
    const [top] = await derlem.rows('people');
    await soon(async () => (await firstColumn('Most mentioned'))[0]).toBe(top.person);
    await panel(`${top.person} over time`).locator('svg').waitFor();
    const quotation = await page.locator('q').first().textContent();
    await page.locator('q').first().click();
    expect(await page.locator('article mark').textContent()).toBe(quotation);
  });

  it('browses, searches and reads, in a type size that it remembers', async () => {
    await open('articles');
    await panel('Browse').getByRole('link', { name: author }).click();
    await page.getByText('10 articles').waitFor();
    await page.getByLabel('Search').fill(columns[0].title);
    await page.keyboard.press('Enter');
    await panel('Best matches').getByRole('link', { name: columns[0].title }).click();
    await page.getByRole('button', { name: 'Larger type' }).click();
    await page.reload();
    expect(await page.locator('.prose').evaluate((prose) => getComputedStyle(prose).fontSize)).toBe('20px');
  });

  it('completes and runs SQL, sorts in Turkish order and downloads CSV', async () => {
    await open('sql');
    async function retype(sql: string) {
      await page.getByRole('textbox', { name: 'Query' }).press('Control+a');
      await page.keyboard.press('Delete');
      await page.keyboard.insertText(sql);
    }
    await retype('SELECT 6');
    await page.keyboard.type('/4');
    await page.keyboard.press('Control+Enter');
    await soon(() => firstColumn('Result')).toEqual(['1.5']);
    await retype('SELECT * FROM author_to');
    await page.keyboard.press('Control+Space');
    await page.getByRole('option', { name: 'author_totals' }).waitFor();
    await retype("SELECT arrayJoin(['iz', 'dal', 'ız', 'çam', '=cam']) AS w");
    await page.keyboard.press('Control+Enter');
    await page.getByRole('button', { name: 'w', exact: true }).click();
    await page.reload();
    await soon(() => firstColumn('Result')).toEqual(['=cam', 'çam', 'dal', 'ız', 'iz']);
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('CSV').click()]);
    expect(readFileSync(await download.path(), 'utf8')).toBe("\uFEFFw\niz\ndal\nız\nçam\n'=cam\n");
  });

  it('runs and draws each example', async () => {
    await open('sql');
    for (const example of await page.getByLabel('Examples').getByRole('link').all()) {
      await open((await example.getAttribute('href')).slice(2));
      expect(await panel('Result').locator('svg, table, .empty:text("no rows")').count(), page.url()).toBe(1);
    }
  });

  it('saves a query as a live panel, with the token only', async () => {
    await open('sql?sql=SELECT count() FROM articles');
    await page.getByText('Keep this as a live panel').click();
    await page.getByLabel('Title').fill(MARKUP);
    await page.getByLabel('Token').fill('guess');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').textContent()).toContain('needs the token');
    await page.getByLabel('Token').fill(readFileSync(join(derlem.folder, 'token'), 'utf8'));
    await page.keyboard.press('Enter');
    await soon(() => firstColumn(MARKUP)).toEqual(['50']);
    await derlem.run('ingest', jsonLinesFile([{ id: 'more', text: 'Bir yazı daha.' }]));
    await soon(() => firstColumn(MARKUP)).toEqual(['51']);
  });

  it('shows markup and script in an article as text', async () => {
    const article = { id: 'markup', title: MARKUP, author: MARKUP, url: 'javascript:window.ran=1' };
    await derlem.run('ingest', jsonLinesFile([{ ...article, text: `Zümrüdüanka ${MARKUP} kondu.` }]));
    const [stored] = await derlem.sql("SELECT title, text FROM articles WHERE id = 'markup'");
    expect(stored.title + stored.text).toMatch(/<script>.*<script>/s);
    const views = ['', 'authors', 'articles?query=zümrüdüanka', 'words/concordance?query=zümrüdüanka'];
    const sql = "sql?view=bar&sql=SELECT title, 1 FROM articles WHERE id = 'markup'";
    for (const view of [...views, sql, 'articles/read?id=markup']) {
      await open(view);
      await soon(() => page.locator('main').textContent()).toContain('<img src=x');
      expect(await page.locator('main :is(img, script, b, [href^="javascript"])').count()).toBe(0);
      expect(await page.evaluate('window.ran')).toBeUndefined();
    }
    expect(await page.locator('h1').textContent()).toBe(stored.title);
    expect(await page.locator('.prose').textContent()).toBe(stored.text);
    const policy = (await fetch(`${service.url}/dashboard/`)).headers.get('content-security-policy');
    expect(policy).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self';/);
  });

  it('speaks Turkish, turns dark and fits a narrow screen', async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    await open('');
    await page.getByRole('button', { name: 'Türkçe' }).click();
    await page.getByRole('button', { name: 'Açık ya da koyu' }).click();
    for (const view of ['', 'language', 'words/concordance?query=bir', 'authors', 'people', 'articles', 'sql']) {
      await open(view);
      expect(await page.evaluate('document.documentElement.scrollWidth'), view).toBeLessThanOrEqual(360);
    }
    expect(await page.getByRole('button', { name: 'Çalıştır' }).count()).toBe(1);
    expect(await page.evaluate('getComputedStyle(document.documentElement).colorScheme')).toBe('dark');
  });

  it('names a wrong filter, and keeps its figures while the service is away', async () => {
    await open('words?since=soon');
    expect(await page.getByRole('alert').textContent()).toContain('"soon" is not a date');
    await open('');
    await soon(() => figure('Articles')).toBe('52');
    service.child.kill();
    await service.exited;
    await page.getByText('These are the last figures').waitFor();
    expect(await figure('Articles')).toBe('52');
    await derlem.run('remove', 'more');
    await derlem.serve('run', '--port', new URL(service.url).port);
    await soon(() => figure('Articles')).toBe('51');
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { chromium } from 'playwright-core';

export const CHROMIUM: string | undefined = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

export function launchChromium(): Promise<Browser> {
  if (!CHROMIUM)
    throw new Error('There is no chromium on PATH. Install it, for example with `apt-get install chromium`.');
  return chromium.launch({
    executablePath: CHROMIUM,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
  });
}

/** Loads a view afresh, and waits until no panel of it is loading. */
export async function openView(page: Page, service: string, view: string): Promise<void> {
  await page.goto('about:blank');
  await page.goto(`${service}/dashboard/#/${view}`);
  await page.evaluate(`(async () => {
    while (!document.querySelector('main:not(:has([aria-busy="true"]))')) await new Promise(requestAnimationFrame);
  })()`);
}

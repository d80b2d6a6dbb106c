import { z } from 'zod';

/** The `crawl` section of derlem.yaml: manners, limits, sources and site definitions. */
export const crawlSettings = z.strictObject({});
export type CrawlSettings = z.infer<typeof crawlSettings>;

import { z } from 'zod';
import { millisecondsOf } from './durations.ts';

const DURATION = /^(\d+(?:\.\d+)?) ?(ms|s|m|h|d)$/;
const DURATION_HELP = 'write a length of time with its unit, such as 30s, 10m, 2h or 1d';

/** A length of time such as `10m`, in milliseconds. */
export const duration = z
  .string(DURATION_HELP)
  .regex(DURATION, DURATION_HELP)
  .transform(millisecondsOf)
  .refine((milliseconds) => milliseconds > 0, 'the length of time must be above zero');

const address = z.url({ protocol: /^https?$/, error: 'write a whole address, starting with http:// or https://' });
const day = z.iso.date('write a day as YYYY-MM-DD');
const selector = z.string().trim().min(1).optional();

const source = z.strictObject({
  url: address,
  every: duration.optional(),
  since: day.optional(),
  until: day.optional(),
  authors: z.array(z.string().trim().min(1)).default([]),
});
/** Something to crawl, and which of its articles to keep. Days are inclusive. */
export type Source = z.infer<typeof source>;

const site = z.strictObject({
  /** Covers its www, mobile and AMP forms too. */
  host: z.string().regex(/^[^\s/]+$/, 'write the host alone, such as gazete.example'),
  /** CSS selectors on an archive: the links to its articles, or what holds them, and the link to the next page. */
  links: selector,
  next: selector,
  /** The query of an archive's later pages, where no link leads to them. */
  pages: z
    .string()
    .regex(/^\?.*(=\{page\}|=\{month\}.*=\{year\}|=\{year\}.*=\{month\})/, 'write ?p={page} or ?m={month}&y={year}')
    .optional(),
  /** The path of an author's full archive, where it is not the author's own page. */
  archive: z
    .string()
    .regex(/^\/.*\{author\}/, 'write a path with {author} in it')
    .optional(),
  /** CSS selectors on an article's page. */
  title: selector,
  author: selector,
  date: selector,
  body: selector,
  remove: selector,
});
export type SiteDefinition = z.infer<typeof site>;

/** The `crawl` section of derlem.yaml: manners, limits, sources and site definitions. */
export const crawlSettings = z.strictObject({
  delayMs: z.int().min(0).max(300_000).default(1000),
  /** An address or e-mail that site owners can reach you at. It goes into the User-Agent. */
  contact: z
    .string()
    .regex(/^[ -~]+$/, 'write an e-mail or web address in ASCII')
    .optional(),
  proxy: address.optional(),
  /** Private hosts, with their ports, that links may lead to besides a source's own. */
  allowHosts: z.array(z.string()).default([]),
  timeout: duration.prefault('30s'),
  retries: z.int().min(0).max(8).default(3),
  backoff: duration.prefault('1s'),
  maxRedirects: z.int().min(0).default(10),
  maxPageBytes: z.int().positive().max(10_000_000).default(10_000_000),
  every: duration.prefault('10m'),
  /** The waits between one look at a recent article and the next, for edits. */
  recheckAfter: z.array(duration).prefault(['1h', '6h', '1d', '3d']),
  sources: z.array(z.preprocess((entry) => (typeof entry === 'string' ? { url: entry } : entry), source)).default([]),
  sites: z.array(site).default([]),
});
export type CrawlSettings = z.infer<typeof crawlSettings>;

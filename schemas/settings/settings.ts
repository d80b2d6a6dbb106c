import { z } from 'zod';
import { LANGUAGES } from '../article.ts';
import { switchSchema } from '../switch.ts';
import { crawlSettings } from './crawl.ts';
import { morphologySettings } from './morphology.ts';
import { nameSettings } from './names.ts';
import { profileSettings } from './profiles.ts';

const count = z.coerce.number().int().positive();
const port = z.coerce.number().int().min(0).max(65_535);
const plainName = z.string().regex(/^[A-Za-z_]\w*$/, 'use letters, digits and _ only');

/** Paths of PEM files: the authority to trust, and a certificate and key to present. */
const tlsFiles = { caFile: z.string().optional(), certFile: z.string().optional(), keyFile: z.string().optional() };

const clickhouseSettings = z.strictObject({
  url: z.url({ protocol: /^https?$/ }).optional(),
  database: plainName.default('derlem'),
  replicas: plainName.optional(),
  shards: plainName.optional(),
  user: z.string().default('default'),
  password: z.string().default(''),
  ...tlsFiles,
});

const kafkaSettings = z.strictObject({
  brokers: z
    .preprocess(
      (list) => (typeof list === 'string' ? list.split(/\s*,\s*/) : list),
      z.array(z.string().regex(/^[^\s/]+:\d+$/, 'write each broker as host:port')).min(1),
    )
    .optional(),
  prefix: plainName.default('derlem'),
  partitions: count.default(6),
  /** Unset, the broker's own default applies. */
  replication: count.optional(),
  retentionHours: count.default(168),
  maxMessageBytes: count.default(64 * 2 ** 20),
  sessionTimeoutMs: count.default(30_000),
  tls: switchSchema,
  ...tlsFiles,
  saslMechanism: z.enum(['plain', 'scram-sha-256', 'scram-sha-512']).optional(),
  user: z.string().default(''),
  password: z.string().default(''),
});

const serviceSettings = z.strictObject({
  host: z.string().default('127.0.0.1'),
  port: port.default(8123),
  /** Asked of every reader once set. Required to bind beyond loopback. */
  password: z.string().default(''),
  querySeconds: count.default(30),
  queryMegabytes: count.default(2048),
  resultMegabytes: count.default(256),
});

export const settingsSchema = z.strictObject({
  data: z.string().default('derlem-data'),
  language: z.enum(LANGUAGES).optional(),
  threads: count.optional(),
  logLevel: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  logFormat: z.enum(['text', 'json']).optional(),
  clickhouse: clickhouseSettings.prefault({}),
  kafka: kafkaSettings.prefault({}),
  service: serviceSettings.prefault({}),
  aliases: z.record(z.string(), z.array(z.string())).default({}),
  crawl: crawlSettings.prefault({}),
  morphology: morphologySettings.prefault({}),
  names: nameSettings.prefault({}),
  profiles: profileSettings.prefault({}),
});

export type Settings = z.infer<typeof settingsSchema>;
export type ClickHouseSettings = Settings['clickhouse'];
export type KafkaSettings = Settings['kafka'];
export type ServiceSettings = Settings['service'];

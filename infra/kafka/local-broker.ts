import type { ChildProcess, StdioOptions } from 'node:child_process';
import { execFile, spawn, spawnSync } from 'node:child_process';
import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { GiveUpError } from '../../schemas/errors.ts';
import { packageFile } from '../../schemas/package-file.ts';

export interface LocalBrokerOptions {
  port: number;
  /** Holds the broker's log, which a later start on the same folder goes on from. */
  folder: string;
  /** Further listeners, and further lines of server.properties. */
  listeners?: string[];
  properties?: Record<string, string | number>;
  stdio?: StdioOptions;
}

const POM = packageFile('infra/kafka/pom.xml');
const JAVA_OPTIONS = [
  '-Xmx1g',
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn',
];

/** What is missing for a local broker on this machine, if anything. */
export function missingForBroker(): string | undefined {
  if (spawnSync('java', ['-version']).status !== 0) return 'Java 25';
  return spawnSync('mvn', ['--version']).status === 0 ? undefined : 'Maven 3.10';
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await promisify(probe.close.bind(probe))();
  return port;
}

/** Starts one Apache Kafka node in KRaft mode on loopback, and resolves once it listens. */
export async function startLocalBroker({
  port,
  folder,
  listeners = [],
  properties,
  stdio = 'ignore',
}: LocalBrokerOptions): Promise<ChildProcess> {
  if (await listening(port)) throw new GiveUpError(`Port ${port} is in use. Choose another with KAFKA_PORT.`);
  const java = [...JAVA_OPTIONS, '-cp', await classPath()];
  const controller = `127.0.0.1:${await freePort()}`;
  const settings = {
    'process.roles': 'broker,controller',
    'node.id': 1,
    'controller.quorum.voters': `1@${controller}`,
    'controller.listener.names': 'CONTROLLER',
    listeners: [`PLAINTEXT://127.0.0.1:${port}`, `CONTROLLER://${controller}`, ...listeners].join(','),
    'listener.security.protocol.map': 'CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL',
    'log.dirs': join(folder, 'log'),
    'auto.create.topics.enable': 'false',
    'offsets.topic.replication.factor': 1,
    'offsets.topic.num.partitions': 3,
    'group.initial.rebalance.delay.ms': 0,
    'group.min.session.timeout.ms': 1000,
    ...properties,
  };
  const file = join(folder, 'server.properties');
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    file,
    Object.entries(settings)
      .map(([name, value]) => `${name}=${String(value).replaceAll('\\', '\\\\')}\n`)
      .join(''),
  );
  if (!existsSync(join(folder, 'log', 'meta.properties'))) {
    const cluster = `--cluster-id=${randomBytes(16).toString('base64url')}`;
    await promisify(execFile)('java', [...java, 'kafka.tools.StorageTool', 'format', cluster, '--config', file]);
  }
  const broker = spawn('java', [...java, 'kafka.Kafka', file], { stdio });
  while (!(await listening(port))) {
    if (broker.exitCode !== null || broker.signalCode !== null)
      throw new GiveUpError(`Kafka stopped while starting from ${file}.`);
    await sleep(200);
  }
  return broker;
}

/** Maven fetches the jars once; their list is kept until the pom changes or the jars go. */
async function classPath(): Promise<string> {
  const folder = packageFile('.kafka');
  const file = join(folder, `classpath-${hash('md5', readFileSync(POM)).slice(0, 8)}`);
  if (existsSync(file) && readFileSync(file, 'utf8').split(':').every(existsSync)) return readFileSync(file, 'utf8');
  const missing = missingForBroker();
  if (missing) throw new GiveUpError(`The local Kafka broker needs ${missing} on the PATH.`);
  const draft = `${file}.${process.pid}`;
  const goal = 'org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath';
  await promisify(execFile)('mvn', [
    '--quiet',
    '--batch-mode',
    '--file',
    POM,
    goal,
    `-Dmdep.outputFile=${draft}`,
  ]).catch((error) => {
    throw new GiveUpError(`Maven could not fetch Kafka's jars: ${error.stdout}`);
  });
  renameSync(draft, file);
  return readFileSync(file, 'utf8');
}

function listening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

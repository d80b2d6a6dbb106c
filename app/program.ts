import { Command, Option } from 'commander';
import { LANGUAGES } from '../schemas/article.ts';
import { readManifest } from '../schemas/package-file.ts';
import { explained } from './action.ts';
import { COMMANDS } from './commands.ts';

const { description, version } = readManifest();

const program = new Command('derlem')
  .description(description)
  .version(version)
  .option('--data <folder>', 'the data folder (default: ./derlem-data)')
  .option('--config <file>', 'the settings file (default: ./derlem.yaml)')
  .addOption(new Option('--language <code>', 'the language of a new store').choices(LANGUAGES))
  .option('--clickhouse-url <url>', 'use a ClickHouse server instead of the embedded engine')
  .option('--kafka-brokers <list>', 'stream through Kafka at host:port,…')
  .option('--log-level <level>', 'debug, info, warn, error or silent')
  .configureHelp({ showGlobalOptions: true })
  .exitOverride((error) => process.exit(error.exitCode === 0 ? 0 : 2));

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early.
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`derlem: ${explained(error)}\n`, () => process.exit(1));
});

for (const [heading, registers] of Object.entries(COMMANDS)) {
  program.commandsGroup(heading);
  for (const register of registers) register(program);
}
program.helpCommand(true);

await program.parseAsync();

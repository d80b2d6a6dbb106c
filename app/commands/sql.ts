import type { Command } from 'commander';
import { UsageError } from '../../schemas/errors.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { write } from '../output.ts';
import { repeated } from '../selection-options.ts';

interface SqlFlags {
  format?: string;
  json?: boolean;
  param?: string[];
}

export function register(program: Command): void {
  program
    .command('sql')
    .description('run one SQL statement on the store')
    .argument('<query>')
    .option('--format <name>', 'any ClickHouse output format (default: a table)')
    .option('--json', 'write JSON Lines')
    .option('--param <name=value>', 'the value of a {name:Type} placeholder (repeatable)', repeated)
    .action(action(sql));
}

async function sql(context: Context, query: string, { format, json, param = [] }: SqlFlags): Promise<void> {
  const parameters = param.map((pair) => {
    const [, name, value] = /^(\w+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new UsageError(`Write --param as name=value, not "${pair}"`);
    return [`param_${name}`, value];
  });
  const settings = {
    ...Object.fromEntries(parameters),
    output_format_pretty_row_numbers: 0,
    output_format_pretty_color: 0,
  };
  const store = await context.store();
  for await (const chunk of store.stream(query, format ?? (json ? 'JSONEachRow' : 'PrettyCompact'), {}, settings))
    await write(chunk);
}

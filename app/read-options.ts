import { type Command, InvalidArgumentError, Option } from 'commander';
import { fieldNamed } from '../crawlers/files/fields.ts';
import { FIELDS, FORMATS, type Format, type ReadOptions } from '../crawlers/files/options.ts';
import type { DateOrder } from '../schemas/dates.ts';

export interface ReadFlags {
  map?: ReadOptions['map'];
  set?: ReadOptions['defaults'];
  inputFormat?: Format | 'tsv';
  encoding?: string;
  dateOrder?: DateOrder;
  timeZone?: string;
}

type Pairs = Record<string, string>;

/** Parses `field=value`, given once for each field or joined by commas. */
function pairsOf(allowed: readonly string[]): (text: string, earlier?: Pairs) => Pairs {
  return (text, earlier) => {
    const pairs = { ...earlier };
    for (const pair of text.split(/,(?=\s*[\p{L}_]+\s*=)/u)) {
      const [, name = '', value = ''] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
      const field = fieldNamed(name);
      if (field === undefined || !allowed.includes(field) || value.trim() === '') {
        throw new InvalidArgumentError(`Write FIELD=VALUE, where FIELD is one of ${allowed.join(', ')}.`);
      }
      pairs[field] = value.trim();
    }
    return pairs;
  };
}

function zoneOf(name: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    throw new InvalidArgumentError('Give an IANA zone, such as Europe/Kyiv or UTC.');
  }
}

/** Adds the flags of every command that reads articles from files. */
export function addReadOptions(command: Command): Command {
  return command
    .option('--map <field=column>', 'the column that holds a field, such as text=Gövde (repeatable)', pairsOf(FIELDS))
    .option(
      '--set <field=value>',
      'the author, source or category of records that name none (repeatable)',
      pairsOf(['author', 'source', 'category']),
    )
    .addOption(
      new Option('--input-format <format>', 'the format, where name and content do not show it').choices([
        ...FORMATS,
        'tsv',
      ]),
    )
    .option('--encoding <name>', 'the encoding, such as windows-1254 (default: detected)')
    .addOption(new Option('--date-order <order>', 'how to read 05/03/2013').choices(['dmy', 'mdy']))
    .option('--time-zone <zone>', 'the zone of times that name none (default: Europe/Istanbul)', zoneOf);
}

export function readOptionsOf(flags: ReadFlags): ReadOptions {
  return {
    map: flags.map,
    defaults: flags.set,
    format: flags.inputFormat === 'tsv' ? 'csv' : flags.inputFormat,
    encoding: flags.encoding,
    dateOrder: flags.dateOrder,
    timeZone: flags.timeZone,
    onSkip: (origin, reason) => process.stderr.write(`skipped ${origin}: ${reason}\n`),
  };
}

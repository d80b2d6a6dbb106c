import type { Store } from './store.ts';
import { onlyRow } from './store.ts';

/** A reader asked for more than reading Derlem's data. */
export class ForbiddenError extends Error {}

const READING = /^(SELECT|WITH|\(|DESCRIBE|EXISTS|EXPLAIN|SHOW (TABLES|DATABASES|COLUMNS|CREATE (TABLE|VIEW)))/;
const HARMLESS_TABLE_FUNCTIONS = [
  'numbers',
  'numbers_mt',
  'zeros',
  'values',
  'generateSeries',
  'generate_series',
  'view',
  'format',
];
/** What clients read to describe the schema. */
const SYSTEM_TABLES = new Set(
  'one numbers databases tables columns functions settings keywords formats data_type_families time_zones'.split(' '),
);
/** Functions that reach files, hosts, other databases or the server's configuration, beside whole categories of them. */
const OUTSIDE_FUNCTIONS =
  `file catboostEvaluate getServerSetting getMacro showCertificate getClientHTTPHeader hasColumnInTable
  joinGet joinGetOrNull generateSerialID filesystemAvailable filesystemCapacity filesystemUnreserved`.split(/\s+/);

/** In the engine's own formatting there are no comments and one way to quote, so these are all the tokens. */
const TOKEN = /'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`|\w+|\S/gs;

/**
 * Makes the judge of readers' SQL, which returns the statement to run or throws. `readonly = 1` is not enough: under it
 * the embedded engine still reads files and writes INTO OUTFILE. The text goes to the engine's formatter as a bound value,
 * which refuses a second statement, and only that output is inspected and run. It is read as tokens and not as a tree,
 * because EXPLAIN AST hides the function in `APPLY file`. The lists come from the engine, so a new one is covered too.
 */
export function createReaderGuard(store: Store): (sql: string) => Promise<string> {
  let names: { tableFunctions: Set<string>; functions: Set<string> } | undefined;

  async function outsideNames(): Promise<NonNullable<typeof names>> {
    const { tableFunctions, functions } = await onlyRow<Record<string, string[]>>(
      store,
      `SELECT (SELECT groupArray(lower(name)) FROM system.table_functions WHERE name NOT IN {harmless:Array(String)}) AS tableFunctions,
           (SELECT groupArray(lower(name)) FROM system.functions
            WHERE categories IN ('AI', 'Introspection', 'Dictionary') OR name IN {outside:Array(String)}) AS functions`,
      { harmless: HARMLESS_TABLE_FUNCTIONS, outside: OUTSIDE_FUNCTIONS },
    );
    return { tableFunctions: new Set(tableFunctions), functions: new Set(functions) };
  }

  return async (sql) => {
    names ??= await outsideNames();
    const { statement, databases } = await onlyRow<{ statement: string; databases: string[] }>(
      store,
      'SELECT formatQuery({sql:String}) AS statement, groupArray(name) AS databases FROM system.databases WHERE name != currentDatabase()',
      { sql },
    );
    if (!READING.test(statement)) throw new ForbiddenError('Without the token, only queries that read are allowed');
    const tokens = statement.match(TOKEN) ?? [];
    const unquoted = tokens.map((token) => token.replace(/^`(.*)`$/s, '$1'));
    let depth = 0;
    for (const [index, name] of unquoted.entries()) {
      depth += Number(tokens[index] === '(') - Number(tokens[index] === ')');
      const [next, afterNext] = [unquoted[index + 1], unquoted[index + 2]];
      const lower = name.toLowerCase();
      if (tokens[index] === 'SETTINGS') refuse('change settings');
      if (tokens[index] === 'OUTFILE') refuse('write files');
      if (tokens[index] === 'PARALLEL') refuse('run two statements');
      if (name === ':' && next === 'Identifier') refuse('pass a name as a parameter');
      if (names.tableFunctions.has(lower) && next === '(') refuse(`use ${name}`);
      if (names.functions.has(lower) && !namesColumn(tokens[index - 1], tokens[index + 1], depth))
        refuse(next === '(' ? `use ${name}` : `use ${name}; if that is an alias, choose another`);
      const described = lower === 'information_schema' || (name === 'system' && SYSTEM_TABLES.has(afterNext));
      if (databases.includes(name) && next === '.' && !described) refuse(`read ${name}.${afterNext}`);
    }
    return statement;
  };
}

/**
 * Whether a function's name stands where it can only be a column or an alias. A bare name is a call too: after APPLY,
 * as an argument of arrayMap or of a lambda that passes it on, and under an alias of its own.
 */
function namesColumn(previous: string, next: string | undefined, depth: number): boolean {
  if (next === '(' || next === 'AS' || previous === 'APPLY') return false;
  return (
    depth === 0 || /^(AS|BY|SELECT|DISTINCT)$/.test(previous) || /^([=!<>]|I?LIKE|ASC|DESC|FROM)$/.test(next ?? '')
  );
}

function refuse(what: string): never {
  throw new ForbiddenError(`Without the token, a query may not ${what}`);
}

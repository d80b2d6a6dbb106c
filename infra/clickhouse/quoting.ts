const ESCAPES: Record<string, string> = { '\t': '\\t', '\n': '\\n', '\r': '\\r', '\0': '\\0' };
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([plain, escaped]) => [escaped, plain]));

function escaped(character: string): string {
  return ESCAPES[character] ?? `\\${character}`;
}

/** A string literal, for the few places where ClickHouse takes no bound parameter. */
export function literal(text: string): string {
  return `'${text.replace(/['\\\0]/g, escaped)}'`;
}

export function identifier(name: string): string {
  return `\`${name.replace(/[`\\\0]/g, escaped)}\``;
}

/** A field of the TabSeparated format. */
export function tabField(text: string): string {
  return text.replace(/[\\\t\n\r]/g, escaped);
}

export function readTabField(field: string): string {
  return field.replace(/\\./gs, (sequence) => UNESCAPES[sequence] ?? sequence[1]);
}

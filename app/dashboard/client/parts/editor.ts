import { SQLDialect, sql } from '@codemirror/lang-sql';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';
import type { Relation } from '../../sql-results.ts';

const CLICKHOUSE = SQLDialect.define({
  keywords:
    `select distinct from where prewhere group by having order asc desc nulls first last limit offset as and or not
    in like ilike between is null join left right inner full any array on using union all with case when then else end
    interval final over partition except cast`.replace(/\s+/g, ' '),
  builtin: 'count sum avg min max round length has',
  backslashEscapes: true,
  identifierQuotes: '`"',
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)', fontWeight: '600' },
  { tag: tags.string, color: 'var(--series-2)' },
  { tag: tags.number, color: 'var(--series-4)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const theme = EditorView.theme({
  '&': { fontSize: '13.5px', height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-content': { padding: '10px 0' },
  '.cm-cursor': { borderColor: 'var(--ink)' },
  '.cm-gutters': { background: 'none', border: 'none', color: 'var(--muted)' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '.cm-selectionBackground, .cm-selectionMatch': { background: 'var(--pale) !important' },
  '.cm-tooltip, .cm-panels': { background: 'var(--raised)', color: 'var(--ink)', border: '1px solid var(--rule)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--paper)' },
});

export interface EditorOptions {
  text: string;
  label: string;
  relations: Relation[];
  run(): void;
}

/** It stands in a shadow root, where CodeMirror styles itself without the inline sheet that the page's policy forbids. */
export function createEditor(host: HTMLElement, { text, label, relations, run }: EditorOptions): EditorView {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const schema = Object.fromEntries(relations.map(({ name, columns }) => [name, columns.map((column) => column.name)]));
  const columns = [...new Set(relations.flatMap(({ name, isView }) => (isView ? schema[name] : [])))];
  function runKey(): boolean {
    run();
    return true;
  }
  return new EditorView({
    doc: text,
    parent: root,
    root,
    extensions: [
      keymap.of([{ key: 'Mod-Enter', run: runKey }]),
      basicSetup,
      sql({ dialect: CLICKHOUSE, schema, upperCaseKeywords: true }),
      CLICKHOUSE.language.data.of({ autocomplete: columns.map((name) => ({ label: name, type: 'property' })) }),
      syntaxHighlighting(colours),
      theme,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label }),
    ],
  });
}

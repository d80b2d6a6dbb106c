import type { EditorView } from 'codemirror';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { SqlResult } from '../../sql-results.ts';
import { address, change, link, linkWith } from '../address.ts';
import { post, useAnswer, usePosted } from '../api.ts';
import { Panel } from '../parts/panel.tsx';
import { Result } from '../parts/result.tsx';
import { examples } from '../sql-examples.ts';
import { counted, t } from '../wording.ts';
import { SaveForm } from './saved-panels.tsx';

export function Sql(): VNode {
  const [first] = examples();
  const { query } = address.value;
  const { sql = first.sql, view = query.sql ? 'table' : first.view } = query;
  const schema = useAnswer('schema');
  const relations = schema.reply?.value;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | undefined>(undefined);
  const [runs, setRuns] = useState(0);

  function run(): void {
    const typed = editor.current?.state.doc.toString().trim();
    if (typed === address.value.query.sql) setRuns((count) => count + 1);
    else if (typed) change({ sql: typed, 'sort.result': null });
  }

  useEffect(() => {
    let wanted = true;
    void import('../parts/editor.ts').then(({ createEditor }) => {
      if (!wanted || !host.current || !relations) return;
      const text = editor.current?.state.doc.toString() ?? address.value.query.sql ?? first.sql;
      editor.current?.destroy();
      editor.current = createEditor(host.current, { text, label: t('Query', 'Sorgu'), relations, run });
    });
    return () => {
      wanted = false;
    };
  }, [relations]);
  useEffect(() => () => editor.current?.destroy(), []);
  useEffect(() => {
    const { doc } = editor.current?.state ?? {};
    if (doc && doc.toString().trim() !== sql)
      editor.current?.dispatch({ changes: { from: 0, to: doc.length, insert: sql } });
  }, [sql]);

  function insert(name: string): void {
    editor.current?.dispatch(editor.current.state.replaceSelection(name));
    editor.current?.focus();
  }

  return (
    <>
      <div class="stack span-8">
        <div class="workbench">
          <div ref={host} class="editor" />
          <div class="controls">
            <button type="button" class="primary" onClick={run}>
              {t('Run', 'Çalıştır')} <kbd>Ctrl ↵</kbd>
            </button>
            <ul class="chips" aria-label={t('Examples', 'Örnekler')}>
              {examples().map(({ label, ...example }) => (
                <li key={label}>
                  <a href={link('sql', example)}>{label}</a>
                </li>
              ))}
            </ul>
          </div>
        </div>
        <Outcome key={`${runs} ${sql}`} sql={sql} view={view} />
      </div>
      <Panel title={t('Views and tables', 'Görünümler ve tablolar')} answer={{ ...schema, csv: undefined }} span={4}>
        {(all) => (
          <div class="schema">
            {all.map(({ name, isView, columns }) => (
              <details key={name} open={name === 'articles'}>
                <summary>
                  {name} {!isView && <small>{t('table', 'tablo')}</small>}
                </summary>
                {columns.map((column) => (
                  <button key={column.name} type="button" title={column.type} onClick={() => insert(column.name)}>
                    {column.name} <small>{column.type.replace(/^(?:LowCardinality|Nullable)\((.*)\)$/, '$1')}</small>
                  </button>
                ))}
                {columns.length === 0 && <p class="note">{t('It takes parameters.', 'Parametre alır.')}</p>}
              </details>
            ))}
          </div>
        )}
      </Panel>
    </>
  );
}

function Outcome({ sql, view }: { sql: string; view: string }): VNode {
  const answer = usePosted<SqlResult>('sql', { sql });
  const [fault, setFault] = useState('');
  const result = answer.reply?.value;
  const views = { table: t('Table', 'Tablo'), bar: t('Bars', 'Çubuk'), line: t('Line', 'Çizgi') };

  async function download(): Promise<void> {
    const href = URL.createObjectURL(await (await post('sql', { sql, format: 'csv' })).blob());
    Object.assign(document.createElement('a'), { href, download: 'query.csv' }).click();
    URL.revokeObjectURL(href);
  }

  return (
    <Panel
      title={t('Result', 'Sonuç')}
      note={fault || (result && !result.cut && counted(result.rows.length, 'row', 'rows', 'satır'))}
      answer={answer}
      tools={
        <>
          {Object.entries(views).map(([name, label]) => (
            <a key={name} class="tool" href={linkWith({ sql, view: name })} aria-current={name === view}>
              {label}
            </a>
          ))}
          <button
            type="button"
            class="tool"
            disabled={!result}
            onClick={() => download().catch((error) => setFault(error.message))}
          >
            CSV
          </button>
        </>
      }
    >
      {(value) => (
        <>
          <Result result={value} view={view} name="result" />
          <SaveForm sql={sql} view={view} />
        </>
      )}
    </Panel>
  );
}

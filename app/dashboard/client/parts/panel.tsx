import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Path, ValueOf } from '../../questions.ts';
import type { Query } from '../address.ts';
import { link } from '../address.ts';
import type { Answer, Fault } from '../api.ts';
import { pulse, useAnswer } from '../api.ts';
import { useObserved } from '../observed.ts';
import { ago, t } from '../wording.ts';

/** An answer that is this little behind is as good as live. */
const NOTICEABLE_SECONDS = 15;

interface Frame<Value> {
  title: string;
  note?: ComponentChildren;
  /** Of the page's twelve columns. */
  span?: 4 | 5 | 6 | 7 | 8 | 12;
  tools?: ComponentChildren;
  /** What to say when there are no rows. */
  empty?: ComponentChildren;
  children(value: NonNullable<Value>): ComponentChildren;
}

/** A panel that asks one question of the API and follows its answer. */
export function Live<P extends Path>({ path, query, ...frame }: Frame<ValueOf<P>> & { path: P; query?: Query }): VNode {
  return <Panel answer={useAnswer(path, query)} {...frame} />;
}

/** An answer under its heading, with its states and the SQL behind it. */
export function Panel<Value>(props: Frame<Value> & { answer: Answer<Value> }): VNode {
  const { title, note, span = 12, tools, empty, answer, children } = props;
  const [showsSql, setShowsSql] = useState(false);
  const heading = useId();
  const { reply, fault } = answer;
  const value = reply?.value;
  const isEmpty = value === null || (Array.isArray(value) && value.length === 0);
  const isList = Array.isArray(value) || 'lines' in Object(value);
  // While the service is away, the last answer stays.
  const failed = fault && !(reply && [0, 503].includes(fault.status));

  return (
    <section class={`panel span-${span}`} aria-labelledby={heading} aria-busy={!reply && !fault}>
      <header>
        <h2 id={heading}>{title}</h2>
        <div class="tools">
          {reply?.current === false && reply.countedAt && <Age countedAt={reply.countedAt} />}
          {tools}
          {answer.csv && isList && !isEmpty && (
            <a class="tool" href={answer.csv} download="">
              CSV
            </a>
          )}
          <button
            type="button"
            class="tool"
            disabled={!reply}
            aria-expanded={showsSql}
            onClick={() => setShowsSql(!showsSql)}
          >
            SQL
          </button>
        </div>
        {note && <p class="note">{note}</p>}
      </header>
      {showsSql && reply && <Statements sql={reply.sql} />}
      {failed ? (
        <Failure fault={fault} retry={answer.retry} />
      ) : !reply ? (
        <div class="loading" role="status" aria-label={t('Loading', 'Yükleniyor')}>
          {answer.counting && (
            <p>{t('Counting for the first time. The answer will be kept.', 'İlk kez sayılıyor. Sonuç saklanacak.')}</p>
          )}
        </div>
      ) : isEmpty ? (
        <Empty>{empty ?? t('Nothing here for this selection.', 'Bu seçim için sonuç yok.')}</Empty>
      ) : (
        children(value as NonNullable<Value>)
      )}
    </section>
  );
}

export function Empty({ children }: { children: ComponentChildren }): VNode {
  return <p class="empty">{children}</p>;
}

function Failure({ fault, retry }: { fault: Fault; retry?(): void }): VNode {
  if (fault.status === 404)
    return (
      <Empty>
        {t(
          'No author profiles yet. The service builds them once a few authors have enough articles.',
          'Henüz yazar profili yok. Birkaç yazarın yeterince yazısı olunca kendiliğinden oluşturulur.',
        )}
      </Empty>
    );
  return (
    <div class="failure" role="alert">
      <p>{fault.status === 0 ? t('The service is not answering.', 'Hizmet yanıt vermiyor.') : fault.message}</p>
      {fault.status !== 400 && (
        <button type="button" onClick={retry}>
          {t('Try again', 'Yeniden dene')}
        </button>
      )}
    </div>
  );
}

function useSecondsSince(time: string): number {
  return (Date.parse(useObserved(pulse)?.now ?? new Date().toISOString()) - Date.parse(time)) / 1000;
}

export function Ago({ time }: { time: string }): VNode {
  return <time dateTime={time}>{ago(useSecondsSince(time))}</time>;
}

function Age({ countedAt }: { countedAt: string }): VNode | null {
  const seconds = useSecondsSince(countedAt);
  if (seconds < NOTICEABLE_SECONDS) return null;
  return <span class="age">{t(`counted ${ago(seconds)}`, `${ago(seconds)} sayıldı`)}</span>;
}

function Statements({ sql }: { sql: string[] }): VNode {
  return (
    <ol class="statements">
      {sql.map((statement) => (
        <li key={statement}>
          <pre>{statement}</pre>
          <a href={link('sql', { sql: statement })}>{t('Open in the editor', 'Düzenleyicide aç')} →</a>
        </li>
      ))}
    </ol>
  );
}

/** A row of large numbers. */
export function Figures({
  items,
}: {
  items: [label: string, value: ComponentChildren, note?: ComponentChildren][];
}): VNode {
  return (
    <dl class="figures">
      {items.map(([label, value, note]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
          {note && <dd class="note">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

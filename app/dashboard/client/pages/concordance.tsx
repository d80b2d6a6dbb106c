import type { VNode } from 'preact';
import type { Collocate } from '../../../../analysis/concordance/collocations.ts';
import { address, articleLink, concordanceLink, selection } from '../address.ts';
import { Choice, Controls, currentPage, Field, Pager, SelectionFields, Switch } from '../parts/controls.tsx';
import { Empty, Live } from '../parts/panel.tsx';
import { Table } from '../parts/table.tsx';
import { RootSwitch, RowsChoice, Suggestions, UnitChoice } from '../parts/word-controls.tsx';
import { counted, date, t } from '../wording.ts';

const CONTEXT_CHARACTERS = 70;
const WINDOW = 5;

function QueryField(): VNode {
  return <Field name="query" label={t('Word or phrase', 'Sözcük ya da öbek')} size="main" />;
}

export function Concordance(): VNode {
  const { query, root, sort } = address.value.query;
  return (
    <>
      <Controls>
        <QueryField />
        <Choice
          name="sort"
          label={t('Order', 'Sıralama')}
          options={[
            ['', t('Newest first', 'Önce en yeni')],
            ['left', t('By the left', 'Sola göre')],
            ['match', t('By the match', 'Eşleşene göre')],
            ['right', t('By the right', 'Sağa göre')],
          ]}
        />
        <RootSwitch />
        <SelectionFields />
      </Controls>
      {query ? (
        <Live
          path="concordance"
          query={{ ...selection(), query, root, sort, page: currentPage(), width: CONTEXT_CHARACTERS }}
          title={t(`“${query}” in context`, `Bağlamında “${query}”`)}
        >
          {({ total, pages, lines }) =>
            total === 0 ? (
              <Empty>{t('It does not occur in this selection.', 'Bu seçimde geçmiyor.')}</Empty>
            ) : (
              <>
                <p class="note">{counted(total, 'match', 'matches', 'eşleşme')}</p>
                <ol class="kwic">
                  {lines.map(({ articleId, start, end, left, match, right, title, author, source, day }) => (
                    <li key={`${start} ${articleId}`}>
                      <a href={articleLink(articleId, { start, end })} title={title}>
                        <span class="left">{left}</span>
                        <mark>{match}</mark>
                        <span class="right">{right}</span>
                        <small>{[author || source, date(day)].filter(Boolean).join(' · ')}</small>
                      </a>
                    </li>
                  ))}
                </ol>
                <Pager pages={pages} />
              </>
            )
          }
        </Live>
      ) : (
        <Suggestions
          prompt={t(
            'See every use of a word or phrase in its context.',
            'Bir sözcüğün ya da öbeğin her kullanımını bağlamında görün.',
          )}
        />
      )}
    </>
  );
}

/** The query with the collocate at its commonest distance. */
function commonestPhrase(query: string, word: string, histogram: number[]): string {
  const at = histogram.indexOf(Math.max(...histogram));
  return at < WINDOW
    ? `${word} ${'* '.repeat(WINDOW - at - 1)}${query}`
    : `${query} ${'* '.repeat(at - WINDOW)}${word}`;
}

function Spread({ histogram }: Collocate): VNode {
  const largest = Math.max(...histogram);
  return (
    <span class="spread" role="img" aria-label={histogram.join(', ')}>
      {histogram.map((count, at) => (
        <b key={at} style={{ '--share': count / largest }} />
      ))}
    </span>
  );
}

export function Collocations(): VNode {
  const { query = '', root, unit, measure, smadja, top } = address.value.query;
  const measures = [
    ['logDice', 'logDice'],
    ['mi', 'MI'],
    ['tScore', t('t-score', 't-skoru')],
    ['logLikelihood', t('Log-likelihood', 'Log-olabilirlik')],
  ] as const;
  const href = ({ collocate, histogram }: Collocate): string =>
    concordanceLink(commonestPhrase(query, unit ? `[${collocate}]` : collocate, histogram), { root });
  return (
    <>
      <Controls>
        <QueryField />
        <UnitChoice />
        <Choice
          name="measure"
          label={t('Measure', 'Ölçü')}
          options={measures.map(([name, label], at) => [at ? name : '', label])}
        />
        <RowsChoice />
        <RootSwitch />
        <Switch name="smadja" label={t('Fixed patterns only', 'Yalnız kalıplaşmışlar')} />
        <SelectionFields />
      </Controls>
      {query ? (
        <Live
          path="collocations"
          query={{ ...selection(), query, root, unit, sort: measure, smadja, top, left: WINDOW, right: WINDOW }}
          title={t(`The company of “${query}”`, `“${query}” ile birlikte geçenler`)}
          note={t(
            'Within five words. Each leads to the lines where it stands at its commonest distance.',
            'Beş sözcük içinde. Her biri, en sık durduğu uzaklıktaki satırlara götürür.',
          )}
        >
          {(rows) => (
            <Table
              name="collocations"
              rows={rows}
              columns={[
                { label: t('Collocate', 'Eşdizim'), value: (row) => row.collocate, href },
                {
                  label: t('Left | right', 'Sol | sağ'),
                  value: (row) => row.peaks.join(),
                  show: (row) => <Spread {...row} />,
                },
                { label: t('Together', 'Birlikte'), value: (row) => row.count, href },
                { label: t('In all', 'Toplam'), value: (row) => row.frequency },
                ...measures.map(([name, label]) => {
                  return {
                    label,
                    value: (row: Collocate) => row[name],
                    decimals: 2,
                    bar: name === (measure ?? 'logDice'),
                  };
                }),
              ]}
            />
          )}
        </Live>
      ) : (
        <Suggestions
          prompt={t('Find the words that keep company with another.', 'Bir sözcükle birlikte geçen sözcükleri bulun.')}
        />
      )}
    </>
  );
}

import type { VNode } from 'preact';
import { address, concordanceLink, link, selection } from '../address.ts';
import { Lines } from '../parts/charts.tsx';
import { Choice, Controls, Field, PeriodChoice, SelectionFields, Switch } from '../parts/controls.tsx';
import { Live } from '../parts/panel.tsx';
import { Table } from '../parts/table.tsx';
import { RootSwitch, RowsChoice, Suggestions } from '../parts/word-controls.tsx';
import { number, percent, t } from '../wording.ts';

const DAY_MS = 86_400_000;
/** Of a long sentence, this many words find it. */
const LONGEST_QUERY = 12;

export function Ngrams(): VNode {
  const { n = '2', unit, least, minCount, top } = address.value.query;
  const [roots, letters] = [unit === 'root', unit === 'letter'];
  return (
    <>
      <Controls>
        <Choice
          name="n"
          label={t('Length', 'Uzunluk')}
          options={['1', '2', '3', '4', '5', '6'].map((size) => [size === '2' ? '' : size, size])}
        />
        <Choice
          name="unit"
          label={t('Count', 'Birim')}
          options={[
            ['', t('Words', 'Sözcük')],
            ['root', t('Roots', 'Kök')],
            ['letter', t('Letters', 'Harf')],
          ]}
        />
        <Field name="minCount" label={t('At least', 'En az')} hint="1" size="short" />
        <RowsChoice />
        <Switch name="least" label={t('Rarest first', 'Önce en seyrek')} />
        <SelectionFields />
      </Controls>
      <Live
        path="ngrams"
        query={{ ...selection(), n, roots, letters, least, minCount, top }}
        title={
          least
            ? t(`The rarest ${n}-grams`, `En seyrek ${n}-gramlar`)
            : t(`The commonest ${n}-grams`, `En sık ${n}-gramlar`)
        }
        note={!letters && t('Each count leads to its concordance.', 'Her sayı kendi bağlamlı dizinine götürür.')}
      >
        {(rows) => {
          const ranked = rows.map((row, at) => ({ ...row, rank: at + 1 }));
          const href = ({ ngram }: { ngram: string }): string | undefined =>
            letters ? undefined : concordanceLink(ngram, { root: roots });
          return (
            <Table
              name="ngrams"
              rows={ranked}
              columns={[
                { label: '#', value: (row) => row.rank },
                { label: 'N-gram', value: (row) => row.ngram, href },
                { label: t('Count', 'Sıklık'), value: (row) => row.count, href },
                { label: t('Per million', 'Milyonda'), value: (row) => row.probability * 1e6, decimals: 1, bar: true },
              ]}
            />
          );
        }}
      </Live>
    </>
  );
}

function lastDay(first: string, by: string): string {
  const next = new Date(first);
  if (by === 'year' || by === 'month') next.setUTCMonth(next.getUTCMonth() + (by === 'year' ? 12 : 1));
  else next.setUTCDate(next.getUTCDate() + (by === 'week' ? 7 : 1));
  return new Date(next.getTime() - DAY_MS).toISOString().slice(0, 10);
}

export function Trend(): VNode {
  const { query = '', by = 'month', root } = address.value.query;
  const phrases = query.split(',').flatMap((phrase) => phrase.trim() || []);
  return (
    <>
      <Controls>
        <Field
          name="query"
          label={t('Words or phrases, between commas', 'Virgülle ayrılmış sözcük ya da öbekler')}
          size="main"
        />
        <PeriodChoice />
        <RootSwitch />
        <SelectionFields />
      </Controls>
      {phrases.length === 0 ? (
        <Suggestions
          together
          prompt={t('Compare words and phrases over time.', 'Sözcük ve öbekleri zaman içinde karşılaştırın.')}
        />
      ) : (
        <Live
          path="trend"
          query={{ ...selection(), query: phrases, by, root }}
          title={t('Use over time', 'Zaman içinde kullanım')}
          empty={t('No article in this selection has a date.', 'Bu seçimde tarihi olan yazı yok.')}
        >
          {(rows) => (
            <>
              <Lines
                rows={rows}
                height={400}
                series={{ label: t('Phrase', 'Öbek'), value: (row) => row.query }}
                x={{ label: t('Date of publication', 'Yayım tarihi'), value: (row) => new Date(row.period) }}
                y={{ label: t('Per million words', 'Milyon sözcükte'), value: (row) => row.perMillion }}
                href={(row) => concordanceLink(row.query, { root, since: row.period, until: lastDay(row.period, by) })}
              />
              <ul class="chips">
                {[...new Set(phrases)].map((phrase) => (
                  <li key={phrase}>
                    <a href={concordanceLink(phrase, { root })}>
                      {phrase}{' '}
                      <small>
                        {number(rows.reduce((sum, row) => sum + (row.query === phrase ? row.count : 0), 0))}
                      </small>
                    </a>
                  </li>
                ))}
              </ul>
            </>
          )}
        </Live>
      )}
    </>
  );
}

export function Boilerplate(): VNode {
  const { minArticles } = address.value.query;
  return (
    <>
      <Controls>
        <Field name="minArticles" label={t('In at least', 'En az yazı')} hint="10" size="short" />
        <SelectionFields />
      </Controls>
      <Live
        path="boilerplate"
        query={{ ...selection(), minArticles }}
        title={t('Repeated sentences', 'Yinelenen cümleler')}
        note={t('Sign-offs and notices that swell the counts.', 'Sayımları şişiren imzalar ve duyurular.')}
        empty={t('No sentence is repeated that often.', 'Bu kadar sık yinelenen cümle yok.')}
      >
        {(rows) => (
          <Table
            name="boilerplate"
            rows={rows}
            columns={[
              {
                label: t('Sentence', 'Cümle'),
                value: (row) => row.text,
                href: (row) => concordanceLink(row.sentence.split(' ', LONGEST_QUERY).join(' ')),
              },
              {
                label: t('Repeated by', 'Yineleyen'),
                value: (row) => row.author || row.source,
                href: ({ author, source }) => link('articles', { author, source }),
              },
              {
                label: t('Of their articles', 'Yazılarındaki pay'),
                value: (row) => row.percent,
                show: (row) => percent(row.percent / 100),
              },
              { label: t('Articles', 'Yazı'), value: (row) => row.articles },
              { label: t('Words', 'Sözcük'), value: (row) => row.words },
            ]}
          />
        )}
      </Live>
    </>
  );
}

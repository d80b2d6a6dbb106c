import type { VNode } from 'preact';
import { address, articleLink, linkWith, selection } from '../address.ts';
import { useAnswer } from '../api.ts';
import { Lines } from '../parts/charts.tsx';
import { Controls, Field, PeriodChoice, SelectionFields, Switch } from '../parts/controls.tsx';
import { Live, Panel } from '../parts/panel.tsx';
import { Table } from '../parts/table.tsx';
import { date, t } from '../wording.ts';

export function People(): VNode {
  const { person, by, indirect } = address.value.query;
  const query = { ...selection(), person };
  const ranking = useAnswer('people', selection());
  const followed = person ?? ranking.reply?.value[0]?.person;
  return (
    <>
      <Controls>
        <Field name="person" label={t('Full name or surname', 'Ad soyad ya da soyadı')} size="main" />
        <PeriodChoice />
        <Switch name="indirect" label={t('Indirect speech too', 'Dolaylı anlatım da')} />
        <SelectionFields />
      </Controls>
      <div class="stack span-6">
        <Panel
          title={t('Most mentioned', 'En çok anılanlar')}
          answer={ranking}
          empty={t('Nobody is named here.', 'Burada anılan kimse yok.')}
        >
          {(rows) => (
            <Table
              name="people"
              rows={rows}
              columns={[
                {
                  label: t('Person', 'Kişi'),
                  value: (row) => row.person,
                  href: (row) => linkWith({ person: row.person }),
                },
                { label: t('Role', 'Unvan'), value: (row) => row.role },
                { label: t('Mentions', 'Anılma'), value: (row) => row.mentions },
                { label: t('Articles', 'Yazı'), value: (row) => row.articles },
              ]}
            />
          )}
        </Panel>
        <Live path="people/together" query={query} title={t('Named together', 'Birlikte anılanlar')}>
          {(rows) => (
            <Table
              name="together"
              tall
              rows={rows}
              columns={[
                {
                  label: t('Person', 'Kişi'),
                  value: (row) => row.person,
                  href: (row) => linkWith({ person: row.person }),
                },
                { label: t('And', 'İle'), value: (row) => row.other, href: (row) => linkWith({ person: row.other }) },
                { label: t('Articles', 'Yazı'), value: (row) => row.together },
              ]}
            />
          )}
        </Live>
      </div>
      <div class="stack span-6">
        {followed && (
          <Live
            path="people/trend"
            query={{ ...query, person: followed, by }}
            title={t(`${followed} over time`, `Zaman içinde ${followed}`)}
            empty={t('No article in this selection has a date.', 'Bu seçimde tarihi olan yazı yok.')}
          >
            {(rows) => (
              <Lines
                rows={rows}
                x={{ label: t('Date of publication', 'Yayım tarihi'), value: (row) => new Date(row.period) }}
                y={{ label: t('Mentions per million words', 'Milyon sözcükte anılma'), value: (row) => row.perMillion }}
              />
            )}
          </Live>
        )}
        <Live
          path="people/statements"
          query={{ ...query, quoted: !indirect }}
          title={t('Who said what', 'Kim ne dedi')}
          empty={t('No quotation was found.', 'Alıntı bulunamadı.')}
        >
          {(rows) => (
            <ol class="stories quotations">
              {rows.map(({ articleId, sentence, person: speaker, role, day, quotation, text }) => (
                <li key={`${articleId} ${sentence} ${speaker}`}>
                  <a href={articleLink(articleId, { find: (quotation || text).slice(0, 200) })}>
                    {quotation ? <q>{quotation}</q> : text}
                  </a>
                  <p class="byline">
                    <a href={linkWith({ person: speaker })}>{speaker}</a>
                    {role && <span>{role}</span>}
                    {day && <time dateTime={day}>{date(day)}</time>}
                  </p>
                </li>
              ))}
            </ol>
          )}
        </Live>
      </div>
    </>
  );
}

import type { VNode } from 'preact';
import { address, concordanceLink, linkWith, selection } from '../address.ts';
import { Choice, Controls, Field, SelectionFields, useNames } from '../parts/controls.tsx';
import { Live } from '../parts/panel.tsx';
import { Table } from '../parts/table.tsx';
import { RowsChoice, UnitChoice } from '../parts/word-controls.tsx';
import { t } from '../wording.ts';

export function Keywords(): VNode {
  const { unit, sort, top, againstAuthor, againstSource } = address.value.query;
  const rest = t('The rest', 'Geri kalanı');
  const names = useNames();
  const href = ({ word }: { word: string }): string => concordanceLink(word, { root: unit === 'root' });
  return (
    <>
      <Controls>
        <SelectionFields />
        <Field name="againstAuthor" label={t('Against author', 'Karşı yazar')} hint={rest} suggestions={names.author} />
        <Field
          name="againstSource"
          label={t('Against newspaper', 'Karşı gazete')}
          hint={rest}
          suggestions={names.source}
        />
        <UnitChoice />
        <Choice
          name="sort"
          label={t('Measure', 'Ölçü')}
          options={[
            ['', t('Log-likelihood', 'Log-olabilirlik')],
            ['simpleMaths', t('Simple maths', 'Basit oran')],
            ['weirdness', t('Weirdness', 'Tuhaflık')],
          ]}
        />
        <RowsChoice />
      </Controls>
      {Object.values(selection()).some(Boolean) ? (
        <Live
          path="keywords"
          query={{ ...selection(), unit, sort, top, againstAuthor, againstSource }}
          title={t('What sets this selection apart', 'Bu seçimi ayıran sözcükler')}
        >
          {(rows) => (
            <Table
              name="keywords"
              rows={rows}
              columns={[
                { label: t('Word', 'Sözcük'), value: (row) => row.word, href },
                { label: t('Count', 'Sıklık'), value: (row) => row.count, href },
                { label: t('Per million', 'Milyonda'), value: (row) => row.perMillion, decimals: 1 },
                { label: t('Elsewhere', 'Karşı tarafta'), value: (row) => row.referencePerMillion, decimals: 1 },
                {
                  label: t('Log-likelihood', 'Log-olabilirlik'),
                  value: (row) => row.logLikelihood,
                  decimals: 1,
                  bar: true,
                },
                { label: t('Simple maths', 'Basit oran'), value: (row) => row.simpleMaths, decimals: 1 },
                {
                  label: t('Weirdness', 'Tuhaflık'),
                  value: (row) => row.weirdness ?? Number.POSITIVE_INFINITY,
                  decimals: 1,
                },
              ]}
            />
          )}
        </Live>
      ) : (
        <div class="prompt">
          <p>
            {t(
              'Choose an author, a newspaper or a period to see its own words.',
              'Kendine özgü sözcüklerini görmek için bir yazar, gazete ya da dönem seçin.',
            )}
          </p>
          <ul class="chips">
            {names.author.slice(0, 6).map((name) => (
              <li key={name}>
                <a href={linkWith({ author: name })}>{name}</a>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

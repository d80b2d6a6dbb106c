import type { VNode } from 'preact';
import { profileLink, selection } from '../address.ts';
import { Controls, SelectionFields } from '../parts/controls.tsx';
import { Ago, Live } from '../parts/panel.tsx';
import { Table } from '../parts/table.tsx';
import { percent, t } from '../wording.ts';

export function AuthorTable(): VNode {
  return (
    <>
      <Controls>
        <SelectionFields />
      </Controls>
      <Live
        path="stats/authors"
        query={selection()}
        title={t('How each author writes', 'Kim nasıl yazıyor')}
        note={t('The two shares are means over an author’s articles.', 'İki oran, yazarın yazılarının ortalamasıdır.')}
      >
        {(rows) => (
          <Table
            name="authors"
            tall
            rows={rows}
            columns={[
              {
                label: t('Author', 'Yazar'),
                value: (row) => row.author || null,
                show: (row) => row.author || <em>{t('No byline', 'İmzasız')}</em>,
                href: (row) => (row.author ? profileLink(row.author) : undefined),
              },
              { label: t('Articles', 'Yazı'), value: (row) => row.articles },
              { label: t('Words', 'Sözcük'), value: (row) => row.words },
              { label: t('Words an article', 'Yazıda sözcük'), value: (row) => row.wordsPerArticle },
              {
                label: t('Words a sentence', 'Cümlede sözcük'),
                value: (row) => row.meanSentenceLength,
                decimals: 1,
                bar: true,
              },
              { label: t('Letters a word', 'Sözcükte harf'), value: (row) => row.meanWordLength, decimals: 2 },
              {
                label: t('Distinct words', 'Farklı sözcük'),
                value: (row) => row.articleTypeTokenRatio,
                show: (row) => percent(row.articleTypeTokenRatio),
              },
              {
                label: t('Used once', 'Bir kez geçen'),
                value: (row) => row.articleHapaxRatio,
                show: (row) => percent(row.articleHapaxRatio),
              },
              { label: t('Words a comma', 'Virgül başına sözcük'), value: (row) => row.wordsPerComma, decimals: 1 },
            ]}
          />
        )}
      </Live>
    </>
  );
}

export function Versions(): VNode {
  const share = (value: number, heldBack: number): string => (heldBack > 0 ? percent(value) : '–');
  return (
    <Live
      path="profiles/versions"
      title={t('Profile versions', 'Profil sürümleri')}
      note={t(
        'Accuracy is measured on articles held back from training.',
        'Doğruluk, eğitimde kullanılmayan yazılarla ölçülür.',
      )}
      empty={t('No profiles have been built yet.', 'Henüz profil oluşturulmadı.')}
    >
      {(rows) => (
        <Table
          name="versions"
          rows={rows.toReversed()}
          columns={[
            { label: t('Version', 'Sürüm'), value: (row) => row.version },
            {
              label: t('Kind', 'Tür'),
              value: (row) => row.kind,
              show: (row) => (
                <>
                  {row.kind === 'full' ? t('Full build', 'Tam eğitim') : t('Update', 'Güncelleme')}{' '}
                  {row.active && <span class="badge">{t('in use', 'kullanımda')}</span>}
                </>
              ),
            },
            { label: t('Built', 'Oluşturma'), value: (row) => row.builtAt, show: (row) => <Ago time={row.builtAt} /> },
            { label: t('Authors', 'Yazar'), value: (row) => row.authors },
            { label: t('Articles', 'Yazı'), value: (row) => row.articles },
            { label: t('New', 'Yeni'), value: (row) => row.changes.added },
            { label: t('Held back', 'Ayrılan'), value: (row) => row.heldBack },
            {
              label: t('Accuracy', 'Doğruluk'),
              value: (row) => row.accuracy,
              show: (row) => share(row.accuracy, row.heldBack),
            },
            {
              label: t('On excerpts', 'Kısa parçalarda'),
              value: (row) => row.excerptAccuracy,
              show: (row) => share(row.excerptAccuracy, row.heldBack),
            },
          ]}
        />
      )}
    </Live>
  );
}

import type { VNode } from 'preact';
import { address, concordanceLink, link, profileLink } from '../address.ts';
import { useAnswer } from '../api.ts';
import { Lines } from '../parts/charts.tsx';
import { Empty, Figures, Live, Panel } from '../parts/panel.tsx';
import { Table } from '../parts/table.tsx';
import { number, percent, t } from '../wording.ts';
import { ArticleList } from './articles.tsx';

export function Profile(): VNode {
  const { author = '' } = address.value.query;
  return (
    <>
      <div class="heading">
        <h1>{author}</h1>
        <nav aria-label={author}>
          <a href={link('words/keywords', { author })}>{t('Keywords', 'Anahtar sözcükler')}</a>
          <a href={link('words', { author })}>{t('N-grams', 'N-gramlar')}</a>
          <a href={link('language', { author })}>{t('Language', 'Dil')}</a>
          <a href={link('people', { author })}>{t('People', 'Kişiler')}</a>
          <a href={link('authors/map', { author })}>{t('On the map', 'Haritada')}</a>
          <a href={link('articles', { author })}>{t('All articles', 'Tüm yazıları')}</a>
        </nav>
      </div>
      <Style author={author} />
      <Live path="articles" query={{ author, top: 4 }} title={t('Newest articles', 'En yeni yazıları')}>
        {({ articles }) => <ArticleList articles={articles} />}
      </Live>
    </>
  );
}

function Style({ author }: { author: string }): VNode {
  const answer = useAnswer('profile', { author });
  const drifts = [
    [
      'sentenceLength',
      t('Sentence length over time', 'Zaman içinde cümle uzunluğu'),
      t('Words a sentence', 'Cümlede sözcük'),
    ],
    ['similarity', t('Likeness to the profile', 'Profile benzerlik'), t('Cosine', 'Kosinüs')],
  ] as const;
  if (answer.fault?.status === 400 || answer.fault?.status === 404)
    return (
      <Empty>
        {t(
          'This author has no profile yet: that takes more articles.',
          'Bu yazarın henüz profili yok; daha çok yazı gerekiyor.',
        )}
      </Empty>
    );
  return (
    <>
      <Panel title={t('Profile', 'Profil')} answer={answer}>
        {({ statistics, version }) => (
          <Figures
            items={[
              [
                t('Articles read', 'Okunan yazı'),
                number(statistics.articles),
                t(`the newest, for version ${version}`, `en yenileri, sürüm ${version} için`),
              ],
              [t('Words an article', 'Yazıda sözcük'), number(statistics.wordsPerArticle)],
              [t('Words a sentence', 'Cümlede sözcük'), number(statistics.sentenceLength, 1)],
              [t('Letters a word', 'Sözcükte harf'), number(statistics.wordLength, 2)],
              [t('Distinct words', 'Farklı sözcük'), percent(statistics.typeTokenRatio)],
            ]}
          />
        )}
      </Panel>
      <Panel title={t('Telling phrases', 'Ayırt edici öbekler')} answer={answer} span={6}>
        {({ phrases }) => (
          <Table
            name="phrases"
            tall
            rows={phrases}
            columns={[
              { label: t('Phrase', 'Öbek'), value: (row) => row.phrase, href: (row) => concordanceLink(row.phrase) },
              { label: t('Count', 'Sıklık'), value: (row) => row.count, bar: true },
              { label: t('Other authors', 'Öteki yazarlar'), value: (row) => row.otherAuthors },
            ]}
          />
        )}
      </Panel>
      <Panel title={t('Nearest authors', 'En yakın yazarlar')} answer={answer} span={6}>
        {({ nearest }) => (
          <Table
            name="nearest"
            tall
            rows={nearest}
            columns={[
              { label: t('Author', 'Yazar'), value: (row) => row.author, href: (row) => profileLink(row.author) },
              { label: t('Similarity', 'Benzerlik'), value: (row) => row.similarity, decimals: 2, bar: true },
            ]}
          />
        )}
      </Panel>
      {Number(answer.reply?.value.drift.length) > 1 &&
        drifts.map(([measure, title, label]) => (
          <Panel key={measure} title={title} answer={answer} span={6}>
            {({ drift }) => (
              <Lines
                rows={drift}
                x={{ label: t('Date of publication', 'Yayım tarihi'), value: (row) => new Date(row.period) }}
                y={{ label, value: (row) => row[measure] }}
              />
            )}
          </Panel>
        ))}
    </>
  );
}

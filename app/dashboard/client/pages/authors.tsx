import type { Markish } from '@observablehq/plot';
import { dot, text } from '@observablehq/plot';
import type { VNode } from 'preact';
import type { AuthorMap } from '../../../../analysis/authorship/profile.ts';
import { address, concordanceLink, link, selection } from '../address.ts';
import { useAnswer } from '../api.ts';
import { Chart, Lines, SERIES } from '../parts/charts.tsx';
import { Controls, SelectionFields } from '../parts/controls.tsx';
import { Ago, Empty, Figures, Live, Panel } from '../parts/panel.tsx';
import { Table } from '../parts/table.tsx';
import { number, percent, t } from '../wording.ts';
import { ArticleList } from './articles.tsx';

const PAIRS_SHOWN = 15;
/** In pixels. */
const LABEL = { height: 11, letter: 6.2, shifts: [-13, 13] };

export function profileLink(author: string): string {
  return link('authors/profile', { author });
}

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
                t('Articles', 'Yazı'),
                number(statistics.articles),
                t(`read for version ${version}`, `sürüm ${version} için okunan`),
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

/** Each name goes above its point, or else below it, where it covers nothing. The rest are named under the pointer. */
function placeNames(authors: AuthorMap['authors'], width: number, height: number): Map<string, number> {
  const extent = (axis: 'x' | 'y'): number =>
    Math.max(...authors.map((row) => row[axis])) - Math.min(...authors.map((row) => row[axis])) || 1;
  const [across, down] = [width / extent('x'), -height / extent('y')];
  const points = authors.map(({ x, y }) => ({ x: x * across, y: y * down, reach: 5 }));
  const taken = [...points];
  const shifts = new Map<string, number>();
  for (const [at, { author }] of authors.entries()) {
    const { x, y } = points[at];
    const reach = (author.length * LABEL.letter) / 2;
    const shift = LABEL.shifts.find((dy) =>
      taken.every((box) => Math.abs(box.y - y - dy) >= LABEL.height || Math.abs(box.x - x) >= box.reach + reach),
    );
    if (shift === undefined) continue;
    shifts.set(author, shift);
    taken.push({ x, y: y + shift, reach });
  }
  return shifts;
}

function Plane({ authors }: AuthorMap): VNode {
  const point = { x: 'x', y: 'y', href: (row: { author: string }) => profileLink(row.author) };
  function names(width: number): Markish[] {
    const shifts = placeNames(authors, width - 152, 466);
    return LABEL.shifts.map((dy) =>
      text(
        authors.filter(({ author }) => shifts.get(author) === dy),
        { ...point, text: 'author', dy, fill: 'var(--ink)' },
      ),
    );
  }
  const axis = (label: string): object => ({ label, labelArrow: 'none', labelAnchor: 'center', ticks: [], line: true });
  return (
    <Chart
      label={t('Similarity map', 'Benzerlik haritası')}
      data={authors}
      options={(width) => ({
        height: 560,
        marginLeft: 24,
        marginBottom: 24,
        x: { ...axis(t('First dimension of style', 'Biçemin birinci boyutu')), inset: 56 },
        y: { ...axis(t('Second dimension of style', 'Biçemin ikinci boyutu')), inset: 20 },
        marks: [dot(authors, { ...point, r: 5, fill: SERIES[0], fillOpacity: 0.8, title: 'author' }), ...names(width)],
      })}
    />
  );
}

export function SimilarityMap(): VNode {
  const answer = useAnswer('profiles/map');
  return (
    <>
      <Panel
        title={t('Similarity map', 'Benzerlik haritası')}
        note={t(
          'Authors who use common words alike lie close together.',
          'Sık sözcükleri benzer kullanan yazarlar birbirine yakındır.',
        )}
        answer={answer}
        span={8}
      >
        {(map) => <Plane {...map} />}
      </Panel>
      <Panel title={t('Most alike', 'En benzerler')} answer={answer} span={4}>
        {({ authors, similarities }) => (
          <Table
            name="pairs"
            rows={similarities
              .flatMap((row, at) =>
                row.slice(0, at).map((similarity, other) => ({ similarity, pair: [authors[other], authors[at]] })),
              )
              .sort((first, second) => second.similarity - first.similarity)
              .slice(0, PAIRS_SHOWN)}
            columns={[
              {
                label: t('Author', 'Yazar'),
                value: (row) => row.pair[0].author,
                href: (row) => profileLink(row.pair[0].author),
              },
              {
                label: t('And', 'İle'),
                value: (row) => row.pair[1].author,
                href: (row) => profileLink(row.pair[1].author),
              },
              { label: t('Cosine', 'Kosinüs'), value: (row) => row.similarity, decimals: 2 },
            ]}
          />
        )}
      </Panel>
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

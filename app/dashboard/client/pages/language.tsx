import type { VNode } from 'preact';
import type { LengthShare } from '../../../../analysis/statistics/summary.ts';
import { address, concordanceLink, linkWith, selection } from '../address.ts';
import { useAnswer } from '../api.ts';
import type { Axis } from '../parts/charts.tsx';
import { Bars, HeatMap, Lines } from '../parts/charts.tsx';
import { Controls, SelectionFields } from '../parts/controls.tsx';
import { Figures, Live } from '../parts/panel.tsx';
import { Table } from '../parts/table.tsx';
import { number, percent, t } from '../wording.ts';

/** A position is drawn if this share of words reaches it. Further on, a handful of words would decide its shades. */
const FEWEST_REACHING = 0.01;
const LONG_ENTROPY_N = 30;
/** Lengths are drawn until they cover this much, so that a few freaks do not flatten the chart. */
const COVERED = 0.995;

function share(): Axis<{ share: number }> {
  return { label: t('Share', 'Pay'), value: (row) => row.share, share: true };
}

export function Language(): VNode {
  const query = selection();
  return (
    <>
      <Controls>
        <SelectionFields />
      </Controls>
      <Live path="stats/summary" query={query} title={t('In figures', 'Sayılarla')}>
        {([row]) => (
          <Figures
            items={[
              [t('Words', 'Sözcük'), number(row.words)],
              [t('Distinct words', 'Farklı sözcük'), number(row.distinctWords)],
              [t('Used once', 'Bir kez geçen'), number(row.hapaxes)],
              [t('Letters a word', 'Sözcükte harf'), number(row.meanWordLength, 2)],
              [t('Words a sentence', 'Cümlede sözcük'), number(row.meanSentenceLength, 1)],
              [t('Bits a word', 'Sözcük başına bit'), number(row.wordEntropy, 2)],
            ]}
          />
        )}
      </Live>
      <Letters />
      <Live path="stats/word-lengths" query={query} title={t('Word lengths', 'Sözcük uzunlukları')} span={6}>
        {(rows) => <Lengths rows={rows} label={t('Letters in the word', 'Sözcükteki harf sayısı')} />}
      </Live>
      <Live path="stats/sentence-lengths" query={query} title={t('Sentence lengths', 'Cümle uzunlukları')} span={6}>
        {(rows) => <Lengths rows={rows} label={t('Words in the sentence', 'Cümledeki sözcük sayısı')} />}
      </Live>
      <Vocabulary />
    </>
  );
}

function Lengths({ rows, label }: { rows: LengthShare[]; label: string }): VNode {
  let covered = 0;
  const usual = rows.filter((row) => {
    covered += row.share;
    return covered - row.share < COVERED;
  });
  return <Bars rows={usual} interval={1} x={{ label, value: (row) => row.length }} y={share()} />;
}

function Letters(): VNode {
  const query = selection();
  const { maxN } = address.value.query;
  const letter = t('Letter', 'Harf');
  return (
    <>
      <Live
        path="stats/letters"
        query={query}
        title={t('Letter frequencies', 'Harf sıklıkları')}
        note={t('# is the space between words.', '# sözcükler arasındaki boşluktur.')}
        span={7}
      >
        {(rows) => <Bars rows={rows} x={{ label: letter, value: (row) => row.letter }} y={share()} />}
      </Live>
      <Live
        path="stats/entropy"
        query={{ ...query, maxN }}
        title={t('Entropy by n', 'n’ye göre entropi')}
        note={
          maxN ? (
            t(
              'Pale bars reflect the corpus’s size, not the language.',
              'Soluk çubukları dil değil derlemin boyutu belirler.',
            )
          ) : (
            <a href={linkWith({ maxN: LONG_ENTROPY_N })}>
              {t(
                `Go on to n = ${LONG_ENTROPY_N} (reads the whole corpus)`,
                `n = ${LONG_ENTROPY_N}’a kadar hesapla (tüm derlemi okur)`,
              )}
            </a>
          )
        }
        span={5}
      >
        {(rows) => (
          <Bars
            rows={rows}
            interval={maxN ? 1 : undefined}
            faint={(row) => Boolean(maxN) && row.limitedByCorpus}
            x={{ label: t('n, the letters in a run', 'n, ardışık harf sayısı'), value: (row) => row.n }}
            y={{ label: t('Bits a letter', 'Harf başına bit'), value: (row) => row.entropy }}
          />
        )}
      </Live>
      <Live path="stats/bigrams" query={query} title={t('Letter pairs', 'Harf ikilileri')} span={6}>
        {(rows) => (
          <HeatMap
            rows={rows}
            x={{ label: t('Second letter', 'İkinci harf'), value: (row) => row.second }}
            y={{ label: t('First letter', 'İlk harf'), value: (row) => row.first }}
            shade={share()}
          />
        )}
      </Live>
      <Live path="stats/positions" query={query} title={t('Letters by position', 'Konuma göre harfler')} span={6}>
        {(rows) => (
          <HeatMap
            rows={rows.filter((row) => row.total >= rows[0].total * FEWEST_REACHING)}
            x={{ label: t('Position in the word', 'Sözcükteki konum'), value: (row) => String(row.position) }}
            y={{ label: letter, value: (row) => row.letter }}
            shade={share()}
          />
        )}
      </Live>
    </>
  );
}

function Vocabulary(): VNode {
  const query = selection();
  const [zipf, mandelbrot] = useAnswer('stats/zipf', query).reply?.value ?? [];
  const exponent = t('exponent', 'üs');
  const curves = [
    ['count', t('Observed', 'Gözlenen')],
    ['zipf', 'Zipf'],
    ['mandelbrot', 'Zipf–Mandelbrot'],
  ] as const;
  return (
    <>
      <Live path="stats/type-token" query={query} title={t('Type/token ratio', 'Farklı sözcük oranı')} span={6}>
        {(rows) => (
          <Lines
            rows={rows}
            x={{ label: t('Words in the sample', 'Örnekteki sözcük sayısı'), value: (row) => row.size, log: true }}
            y={{ label: t('Distinct words', 'Farklı sözcük'), value: (row) => row.typeTokenRatio, share: true }}
          />
        )}
      </Live>
      <Live path="stats/growth" query={query} title={t('Growth of the vocabulary', 'Söz varlığının büyümesi')} span={6}>
        {(rows) => (
          <Lines
            rows={rows}
            x={{ label: t('Words read', 'Okunan sözcük'), value: (row) => row.words }}
            y={{ label: t('Distinct words', 'Farklı sözcük'), value: (row) => row.distinctWords }}
          />
        )}
      </Live>
      <Live
        path="stats/ranks"
        query={query}
        title={t('Zipf’s law', 'Zipf yasası')}
        note={
          zipf &&
          `Zipf: ${exponent} ${number(zipf.exponent, 2)}. Zipf–Mandelbrot: ${exponent} ${number(mandelbrot.exponent, 2)}, ${t('shift', 'kayma')} ${number(mandelbrot.shift, 1)}.`
        }
        span={7}
      >
        {(rows) => (
          <Lines
            from={rows}
            rows={curves.flatMap(([field, curve]) =>
              rows.map((row) => ({ curve, rank: (row.firstRank + row.lastRank) / 2, count: row[field] })),
            )}
            height={380}
            series={{ label: t('Curve', 'Eğri'), value: (row) => row.curve }}
            x={{ label: t('Rank', 'Sıra'), value: (row) => row.rank, log: true }}
            y={{ label: t('Count', 'Sıklık'), value: (row) => row.count, log: true }}
          />
        )}
      </Live>
      <Live
        path="stats/patterns"
        query={query}
        title={t('Shapes of words', 'Sözcük kalıpları')}
        note={t('C is a consonant and V a vowel.', 'C ünsüz, V ünlüdür.')}
        span={5}
      >
        {(rows) => (
          <Table
            name="patterns"
            tall
            rows={rows}
            columns={[
              { label: t('Pattern', 'Kalıp'), value: (row) => row.pattern },
              {
                label: t('Example', 'Örnek'),
                value: (row) => row.example,
                href: (row) => concordanceLink(row.example),
              },
              { label: t('Share', 'Pay'), value: (row) => row.share, show: (row) => percent(row.share), bar: true },
            ]}
          />
        )}
      </Live>
    </>
  );
}

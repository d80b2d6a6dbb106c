import type { Markish } from '@observablehq/plot';
import { dot, text } from '@observablehq/plot';
import type { VNode } from 'preact';
import type { AuthorMap } from '../../../../analysis/authorship/profile.ts';
import { address, profileLink } from '../address.ts';
import { useAnswer } from '../api.ts';
import { Chart, SERIES, TIP } from '../parts/charts.tsx';
import { Controls, Field } from '../parts/controls.tsx';
import { Panel } from '../parts/panel.tsx';
import { Table } from '../parts/table.tsx';
import { t } from '../wording.ts';

const PAIRS_SHOWN = 15;
/** In pixels. */
const LABEL = { height: 11, letter: 6.2, shifts: [-13, 13] };

type Place = AuthorMap['authors'][number];

function isSought({ author }: Place): boolean {
  return author.toLocaleLowerCase('tr') === address.value.query.author?.toLocaleLowerCase('tr');
}

/** Each name goes above its point, or else below it, where it covers nothing. The rest are named under the pointer. */
function placeNames(authors: Place[], width: number, height: number): Map<string, number> {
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
  const sought = authors.filter(isSought);
  function names(width: number): Markish[] {
    const shifts = placeNames(authors, width - 152, 466);
    for (const { author } of sought) shifts.delete(author);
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
        marks: [
          dot(authors, { ...point, r: 5, fill: SERIES[0], fillOpacity: 0.8, title: 'author', tip: TIP }),
          ...names(width),
          dot(sought, { ...point, r: 7, fill: SERIES[1] }),
          text(sought, {
            ...point,
            text: 'author',
            dy: -17,
            fontSize: 14,
            fontWeight: 700,
            fill: SERIES[1],
            stroke: 'var(--paper)',
            strokeWidth: 6,
          }),
        ],
      })}
    />
  );
}

/** With an author sought, only the pairs that they are in. */
function closestPairs({ authors, similarities }: AuthorMap): { similarity: number; pair: Place[] }[] {
  const sought = authors.find(isSought);
  return similarities
    .flatMap((row, at) =>
      row.slice(0, at).map((similarity, other) => ({ similarity, pair: [authors[other], authors[at]] })),
    )
    .filter(({ pair }) => !sought || pair.includes(sought))
    .sort((first, second) => second.similarity - first.similarity)
    .slice(0, PAIRS_SHOWN);
}

export function SimilarityMap(): VNode {
  const answer = useAnswer('profiles/map');
  const names = answer.reply?.value.authors.map(({ author }) => author);
  return (
    <>
      <Controls>
        <Field name="author" label={t('Find an author', 'Yazar bul')} size="main" suggestions={names} />
      </Controls>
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
        {(map) => (
          <Table
            name="pairs"
            rows={closestPairs(map)}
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

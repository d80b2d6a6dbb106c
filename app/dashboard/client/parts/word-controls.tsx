import type { VNode } from 'preact';
import { linkWith } from '../address.ts';
import { useAnswer } from '../api.ts';
import { number, t } from '../wording.ts';
import { Choice, Switch } from './controls.tsx';

export function UnitChoice(): VNode {
  const options: [string, string][] = [
    ['', t('Words', 'Sözcük')],
    ['root', t('Roots', 'Kök')],
  ];
  return <Choice name="unit" label={t('Count', 'Birim')} options={options} />;
}

export function RowsChoice(): VNode {
  const options: [string, string][] = [30, 100, 1000].map((top, at) => [at ? String(top) : '', number(top)]);
  return <Choice name="top" label={t('Rows', 'Satır')} options={options} />;
}

export function RootSwitch(): VNode {
  return <Switch name="root" label={t('Every form of the root', 'Kökün tüm biçimleri')} />;
}

/** A start for those who have typed nothing yet, from the corpus itself. */
export function Suggestions({ prompt, together }: { prompt: string; together?: boolean }): VNode {
  const phrases = (useAnswer('ngrams', { n: 2 }).reply?.value ?? []).slice(0, 6).map(({ ngram }) => ngram);
  const queries = together && phrases.length > 0 ? [phrases.slice(0, 3).join(', '), ...phrases.slice(3)] : phrases;
  return (
    <div class="prompt">
      <p>{prompt}</p>
      <ul class="chips">
        {queries.map((query) => (
          <li key={query}>
            <a href={linkWith({ query })}>{query}</a>
          </li>
        ))}
      </ul>
      <p class="note">
        <code>kitap*</code> {t('any ending', 'her son ek')} · <code>ne * ki</code>{' '}
        {t('any word', 'herhangi bir sözcük')} · <code>karar [ver]</code> {t('a root', 'kök')} ·{' '}
        <code>dedi|söyledi</code> {t('either', 'biri ya da öteki')}
      </p>
    </div>
  );
}

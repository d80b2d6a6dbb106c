import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { address, change, linkWith, selection } from '../address.ts';
import { useAnswer } from '../api.ts';
import { alphabetical, number, t } from '../wording.ts';

const SUGGESTED = 2000;

interface Control {
  /** The control shows and sets this value of the address. */
  name: string;
  label: string;
}

export function Controls({ children }: { children: ComponentChildren }): VNode {
  return <div class="controls">{children}</div>;
}

/** Takes effect on Enter or on leaving it. What is being typed survives the page's updates. */
export function Field(props: Control & { hint?: string; size?: 'main' | 'short'; suggestions?: string[] }): VNode {
  const { name, label, hint, size, suggestions } = props;
  const value = address.value.query[name] ?? '';
  const input = useRef<HTMLInputElement>(null);
  const list = useId();
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  return (
    <label class={`field ${size ?? ''}`}>
      <span>{label}</span>
      <input
        ref={input}
        type="text"
        enterKeyHint="search"
        placeholder={hint}
        list={suggestions && list}
        onChange={({ currentTarget }) => change({ [name]: currentTarget.value.trim() })}
      />
      {suggestions && (
        <datalist id={list}>
          {suggestions.toSorted(alphabetical).map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </label>
  );
}

/** The value '' is the default. */
export function Choice({ name, label, options }: Control & { options: [value: string, label: string][] }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={address.value.query[name] ?? ''}
        onChange={({ currentTarget }) => change({ [name]: currentTarget.value })}
      >
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({ name, label }: Control): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={address.value.query[name] === 'true'}
        onChange={({ currentTarget }) => change({ [name]: currentTarget.checked })}
      />
      {label}
    </label>
  );
}

export function PeriodChoice(): VNode {
  const options: [string, string][] = [
    ['day', t('Day', 'Gün')],
    ['week', t('Week', 'Hafta')],
    ['', t('Month', 'Ay')],
    ['year', t('Year', 'Yıl')],
  ];
  return <Choice name="by" label={t('By', 'Aralık')} options={options} />;
}

/** The corpus's authors and sources, those with most articles first. */
export function useNames(): Record<'author' | 'source', string[]> {
  const shelves = useAnswer('articles/shelves').reply?.value ?? [];
  const namesOf = (kind: string): string[] =>
    shelves
      .filter((shelf) => shelf.kind === kind)
      .map(({ name }) => name)
      .slice(0, SUGGESTED);
  return { author: namesOf('author'), source: namesOf('source') };
}

/** Author, newspaper and period: the same filters as the command line's. */
export function SelectionFields(): VNode {
  const names = useNames();
  const all = t('All', 'Tümü');
  const cleared = { author: null, source: null, since: null, until: null };
  return (
    <div class="selection">
      <Field name="author" label={t('Author', 'Yazar')} hint={all} suggestions={names.author} />
      <Field name="source" label={t('Newspaper', 'Gazete')} hint={all} suggestions={names.source} />
      <Field name="since" label={t('From', 'Başlangıç')} hint={t('yyyy-mm-dd', 'yyyy-aa-gg')} size="short" />
      <Field name="until" label={t('To', 'Bitiş')} hint={t('yyyy-mm-dd', 'yyyy-aa-gg')} size="short" />
      {Object.values(selection()).some(Boolean) && <a href={linkWith(cleared)}>{t('Clear', 'Temizle')}</a>}
    </div>
  );
}

export function currentPage(): number {
  return Math.max(Math.trunc(Number(address.value.query.page)) || 1, 1);
}

export function Pager({ pages }: { pages: number }): VNode | null {
  const page = currentPage();
  if (pages < 2 && page === 1) return null;
  return (
    <nav class="pager" aria-label={t('Pages', 'Sayfalar')}>
      <a href={page > 1 ? linkWith({ page: page - 1 }) : undefined}>← {t('Previous', 'Önceki')}</a>
      <span>
        {number(page)} / {number(pages)}
      </span>
      <a href={page < pages ? linkWith({ page: page + 1 }) : undefined}>{t('Next', 'Sonraki')} →</a>
    </nav>
  );
}

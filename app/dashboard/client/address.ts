import { Observed } from './observed.ts';

export type Query = Record<string, string | number | boolean | string[] | null | undefined>;

interface Address {
  path: string;
  query: Record<string, string | undefined>;
}

function read(): Address {
  const [, path, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { path, query: Object.fromEntries(new URLSearchParams(query)) };
}

/** Everything that decides a view stands after the # of its address, so any view can be bookmarked or sent on. */
export const address = new Observed(read());

/** Empty values are left out. */
export function queryString(query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => (value === 0 || value ? [[name, String(value)]] : [])),
  );
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : '';
}

export function link(path: string, query: Query = {}): string {
  return `#/${path}${queryString(query)}`;
}

/** This view with some values changed. Another question starts from its first page. */
export function linkWith(changes: Query): string {
  return link(address.value.path, { ...address.value.query, page: undefined, ...changes });
}

export function change(changes: Query): void {
  location.hash = linkWith(changes);
}

/** The part of the corpus that the view is about. */
export function selection(): Record<'author' | 'source' | 'since' | 'until', string | undefined> {
  const { author, source, since, until } = address.value.query;
  return { author, source, since, until };
}

export function articleLink(id: string, place: Query = {}): string {
  return link('articles/read', { id, ...place });
}

export function profileLink(author: string): string {
  return link('authors/profile', { author });
}

export function concordanceLink(query: string, more: Query = {}): string {
  return link('words/concordance', { ...selection(), query, ...more });
}

/** How far each entry of the history was scrolled. */
const places = new Map<number, number>();

history.scrollRestoration = 'manual';
history.replaceState(Math.random(), '');
addEventListener('scroll', () => places.set(history.state, scrollY), { passive: true });
addEventListener('hashchange', () => {
  const [before, now] = [address.value, read()];
  const moved = before.path !== now.path || before.query.page !== now.query.page;
  const place = places.get(history.state) ?? (moved ? 0 : scrollY);
  if (history.state === null) history.replaceState(Math.random(), '');
  places.set(history.state, place);
  address.set(now);
  setTimeout(() => scrollTo(0, place));
});

import type { VNode } from 'preact';
import { render } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { address, link, selection } from './address.ts';
import { connected, followPulse } from './api.ts';
import { preference, useObserved } from './observed.ts';
import { Articles, Reader } from './pages/articles.tsx';
import { AuthorTable, Versions } from './pages/authors.tsx';
import { Collocations, Concordance } from './pages/concordance.tsx';
import { Identify } from './pages/identify.tsx';
import { Keywords } from './pages/keywords.tsx';
import { Language } from './pages/language.tsx';
import { Overview } from './pages/overview.tsx';
import { People } from './pages/people.tsx';
import { Profile } from './pages/profile.tsx';
import { SimilarityMap } from './pages/similarity.tsx';
import { Sql } from './pages/sql.tsx';
import { Boilerplate, Ngrams, Trend } from './pages/words.tsx';
import { Empty } from './parts/panel.tsx';
import { locale, t } from './wording.ts';

/** A view without a label has no tab: links lead to it. */
type View = [path: string, page: () => VNode, label?: string];

function sections(): [title: string, ...View[]][] {
  return [
    [t('Overview', 'Genel bakış'), ['', Overview]],
    [t('Language', 'Dil'), ['language', Language]],
    [
      t('Words', 'Sözcükler'),
      ['words', Ngrams, t('N-grams', 'N-gramlar')],
      ['words/trend', Trend, t('Trend', 'Eğilim')],
      ['words/concordance', Concordance, t('Concordance', 'Bağlamlı dizin')],
      ['words/collocations', Collocations, t('Collocations', 'Eşdizimler')],
      ['words/keywords', Keywords, t('Keywords', 'Anahtar sözcükler')],
      ['words/boilerplate', Boilerplate, t('Boilerplate', 'Kalıp metinler')],
    ],
    [
      t('Authors', 'Yazarlar'),
      ['authors', AuthorTable, t('All authors', 'Tüm yazarlar')],
      ['authors/map', SimilarityMap, t('Similarity', 'Benzerlik')],
      ['authors/identify', Identify, t('Identify', 'Yazarı bul')],
      ['authors/versions', Versions, t('Profile versions', 'Profil sürümleri')],
      ['authors/profile', Profile],
    ],
    [t('People', 'Kişiler'), ['people', People]],
    [t('Articles', 'Yazılar'), ['articles', Articles], ['articles/read', Reader]],
    ['SQL', ['sql', Sql]],
  ];
}

const theme = preference('theme', 'system');

function Settings(): VNode {
  const chosen = useObserved(theme);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  function flipTheme(): void {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const next = (chosen === 'system' ? system : chosen) === 'dark' ? 'light' : 'dark';
    theme.set(next === system ? 'system' : next);
  }
  const isLive = useObserved(connected);
  return (
    <div class="settings">
      <span class={isLive ? 'state good' : 'state bad'}>
        {isLive ? t('Live', 'Canlı') : t('Offline', 'Bağlantı yok')}
      </span>
      <button type="button" lang={t('tr', 'en')} onClick={() => locale.set(t('tr', 'en'))}>
        {t('Türkçe', 'English')}
      </button>
      <button type="button" class="theme" aria-label={t('Light or dark', 'Açık ya da koyu')} onClick={flipTheme} />
    </div>
  );
}

function Dashboard(): VNode {
  const { path, query } = useObserved(address);
  const language = useObserved(locale);
  const isLive = useObserved(connected);
  const main = useRef<HTMLElement>(null);
  const all = sections();
  const [title = '', ...views] = all.find(([, ...own]) => own.some(([where]) => where === path)) ?? [];
  const [, Page, label] = views.find(([where]) => where === path) ?? [];
  const hasOwnHeading = !label && views[0]?.[0] !== path;

  useEffect(() => {
    document.documentElement.lang = language;
    document.title = [label, title, 'Derlem'].filter(Boolean).join(' · ');
    // A link that the new view has replaced would leave the keyboard at the top of the page.
    if (document.activeElement === document.body && path) main.current?.focus({ preventScroll: true });
  }, [path, language]);

  return (
    <>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        {t('Skip to the content', 'İçeriğe geç')}
      </button>
      <header class="masthead">
        <a class="name" href={link('')}>
          Derlem
        </a>
        <nav aria-label={t('Sections', 'Bölümler')}>
          {all.map(([name, [first]]) => (
            <a key={first} href={link(first)} aria-current={name === title ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <Settings />
      </header>
      {!isLive && (
        <p class="offline" role="alert">
          {t(
            'The service is not answering. These are the last figures; they will move again when it is back.',
            'Hizmet yanıt vermiyor. Bunlar son alınan sayılar; bağlantı gelince yeniden güncellenecek.',
          )}
        </p>
      )}
      <main ref={main} key={language} tabIndex={-1} class={isLive ? undefined : 'stale'}>
        {Page && !hasOwnHeading && (
          <div class="heading">
            <h1>{title}</h1>
            {label && (
              <nav aria-label={title}>
                {views.map(
                  ([where, , tab]) =>
                    tab && (
                      <a
                        key={where}
                        href={link(where, { ...selection(), query: query.query, root: query.root })}
                        aria-current={where === path ? 'page' : undefined}
                      >
                        {tab}
                      </a>
                    ),
                )}
              </nav>
            )}
          </div>
        )}
        {Page ? <Page /> : <Empty>{t('There is no such page.', 'Böyle bir sayfa yok.')}</Empty>}
      </main>
    </>
  );
}

addEventListener('keydown', (event) => {
  const field = document.querySelector<HTMLInputElement>('.field.main input');
  const isTyping = (event.target as Element).matches('input, textarea, select, .editor');
  if (event.key !== '/' || !field || isTyping) return;
  event.preventDefault();
  field.select();
});
render(<Dashboard />, document.body);
void followPulse();

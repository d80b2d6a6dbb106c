import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ArticleList as Listed } from '../../../../analysis/articles.ts';
import type { ValueOf } from '../../questions.ts';
import { address, articleLink, link, linkWith, selection } from '../address.ts';
import { preference, useObserved } from '../observed.ts';
import { Controls, currentPage, Field, Pager, SelectionFields } from '../parts/controls.tsx';
import { Empty, Live } from '../parts/panel.tsx';
import { Table } from '../parts/table.tsx';
import type { Mark } from '../parts/text.tsx';
import { Byline, Marked, opening, untitled } from '../parts/text.tsx';
import { counted, t } from '../wording.ts';

const PAGE_SIZE = 20;
const TYPE_SIZES = { smallest: 14, largest: 32, step: 2 };
const typeSize = preference('type-size', '18');

export function ArticleList({ articles }: Pick<Listed, 'articles'>): VNode {
  return (
    <ol class="stories">
      {articles.map((article) => (
        <li key={article.id}>
          <h3>
            <a href={articleLink(article.id)}>{article.title || untitled()}</a>
          </h3>
          <Byline {...article} />
          <p>{opening(article.opening)}</p>
        </li>
      ))}
    </ol>
  );
}

export function Articles(): VNode {
  const { query, asTyped } = address.value.query;
  const page = { ...selection(), top: PAGE_SIZE, offset: (currentPage() - 1) * PAGE_SIZE };
  const none = <Empty>{t('No article matches.', 'Eşleşen yazı yok.')}</Empty>;
  const kinds = { source: t('Newspaper', 'Gazete'), author: t('Author', 'Yazar') };
  return (
    <>
      <Controls>
        <Field
          name="query"
          label={t('Search', 'Ara')}
          hint={t('Words, or a "phrase in quotes"', 'Sözcükler ya da "tırnak içinde öbek"')}
          size="main"
        />
        <SelectionFields />
      </Controls>
      {query ? (
        <Live
          key="search"
          path="search"
          query={{ ...page, query, asTyped }}
          title={t('Best matches', 'En iyi eşleşmeler')}
          span={8}
        >
          {(found) => (found.total === 0 ? none : <Hits {...found} />)}
        </Live>
      ) : (
        <Live key="list" path="articles" query={page} title={t('Newest first', 'En yeniler')} span={8}>
          {({ total, articles }) =>
            total === 0 ? (
              none
            ) : (
              <>
                <p class="note">{counted(total, 'article', 'articles', 'yazı')}</p>
                <ArticleList articles={articles} />
                <Pager pages={Math.ceil(total / PAGE_SIZE)} />
              </>
            )
          }
        </Live>
      )}
      <Live path="articles/shelves" query={selection()} title={t('Browse', 'Göz at')} span={4}>
        {(shelves) =>
          Object.entries(kinds).map(([kind, label]) => {
            const rows = shelves.filter((shelf) => shelf.kind === kind);
            return (
              rows.length > 0 && (
                <Table
                  key={kind}
                  name={kind}
                  tall
                  rows={rows}
                  columns={[
                    { label, value: (row) => row.name, href: (row) => linkWith({ [kind]: row.name }) },
                    { label: t('Articles', 'Yazı'), value: (row) => row.articles },
                  ]}
                />
              )
            );
          })
        }
      </Live>
    </>
  );
}

function Hits({ total, readAs, hits }: ValueOf<'search'>): VNode {
  return (
    <>
      <p class="note">
        {counted(total, 'article', 'articles', 'yazı')}
        {readAs && (
          <>
            {t(` for “${readAs}”. `, `, “${readAs}” için. `)}
            <a href={linkWith({ asTyped: true })}>{t('Search as typed', 'Yazıldığı gibi ara')}</a>
          </>
        )}
      </p>
      <ol class="stories">
        {hits.map((hit) => (
          <li key={hit.id}>
            <h3>
              <a href={articleLink(hit.id)}>
                <Marked text={hit.title || untitled()} marks={hit.titleMatches} />
              </a>
            </h3>
            <Byline {...hit} />
            <p>
              <Marked text={hit.snippet} marks={hit.matches} />
            </p>
          </li>
        ))}
      </ol>
      <Pager pages={Math.ceil(total / PAGE_SIZE)} />
    </>
  );
}

export function Reader(): VNode {
  const size = Number(useObserved(typeSize));
  const { smallest, largest, step } = TYPE_SIZES;
  const sizes = [
    ['A−', t('Smaller type', 'Yazıyı küçült'), Math.max(size - step, smallest)],
    ['A+', t('Larger type', 'Yazıyı büyüt'), Math.min(size + step, largest)],
  ] as const;
  return (
    <div class="reader" style={{ '--type-size': `${size}px` }}>
      <Live
        path="article"
        query={{ id: address.value.query.id }}
        title={t('Article', 'Yazı')}
        empty={t(
          'This article is not in the corpus. It may have been removed.',
          'Bu yazı derlemde yok. Silinmiş olabilir.',
        )}
        tools={sizes.map(([sign, label, next]) => (
          <button key={sign} type="button" class="tool" aria-label={label} onClick={() => typeSize.set(String(next))}>
            {sign}
          </button>
        ))}
      >
        {(article) => <Article {...article} />}
      </Live>
    </div>
  );
}

/** The stretch that the address points at, by its offsets or by its words. */
function pointedAt(text: string): Mark[] {
  const { start, end, find } = address.value.query;
  if (start && end) return [{ start: Number(start), end: Number(end) }];
  const at = find ? text.indexOf(find) : -1;
  return find && at >= 0 ? [{ start: at, end: at + find.length }] : [];
}

function Article(article: NonNullable<ValueOf<'article'>>): VNode {
  const { id, title, category, url, text } = article;
  const body = useRef<HTMLElement>(null);
  const marks = pointedAt(text);
  useEffect(() => {
    document.title = `${title || untitled()} · Derlem`;
    body.current?.querySelector('mark')?.scrollIntoView({ block: 'center' });
  }, [id]);
  return (
    <article ref={body}>
      {category && <p class="kicker">{category}</p>}
      <h1>{title || untitled()}</h1>
      <Byline {...article} />
      <div class="prose">
        {[...text.matchAll(/[^\n]+/g)].map(({ 0: paragraph, index }) => (
          <p key={index}>
            <Marked
              text={paragraph}
              marks={marks
                .map(({ start, end }) => ({
                  start: Math.max(start - index, 0),
                  end: Math.min(end - index, paragraph.length),
                }))
                .filter(({ start, end }) => start < end)}
            />
          </p>
        ))}
      </div>
      <p class="byline">
        {/^https?:\/\//i.test(url) && (
          <a href={url} rel="noreferrer" target="_blank">
            {t('Read it at its source', 'Kaynağında oku')}
          </a>
        )}
        <a href={link('authors/identify', { article: id })}>{t('Whose style is this?', 'Bu kimin biçemi?')}</a>
      </p>
    </article>
  );
}

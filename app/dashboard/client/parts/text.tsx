import type { ComponentChildren, VNode } from 'preact';
import type { ArticleHeading } from '../../../../analysis/articles.ts';
import { link } from '../address.ts';
import { counted, date, t } from '../wording.ts';

export interface Mark {
  start: number;
  end: number;
  /** From -1 to 1: how strongly the mark is drawn, and in which of two colours. */
  weight?: number;
}

/** Text with some stretches marked. The marks are in order, and one that overlaps the last is left out. */
export function Marked({ text, marks }: { text: string; marks: Mark[] }): VNode {
  const parts: ComponentChildren[] = [];
  let done = 0;
  for (const { start, end, weight } of marks) {
    if (start < done) continue;
    const side = weight === undefined ? undefined : weight > 0 ? 'for' : 'against';
    parts.push(
      text.slice(done, start),
      <mark class={side} style={weight === undefined ? undefined : { '--weight': Math.abs(weight) }}>
        {text.slice(start, end)}
      </mark>,
    );
    done = end;
  }
  return (
    <>
      {parts}
      {text.slice(done)}
    </>
  );
}

export function Byline({ author, source, day, words }: Partial<ArticleHeading>): VNode {
  return (
    <p class="byline">
      {author && <a href={link('articles', { author })}>{author}</a>}
      {source && <a href={link('articles', { source })}>{source}</a>}
      {day && <time dateTime={day}>{date(day)}</time>}
      {words !== undefined && <span>{counted(words, 'word', 'words', 'sözcük')}</span>}
    </p>
  );
}

export function untitled(): string {
  return t('Untitled', 'Başlıksız');
}

/** The server sends an article's first characters, which may end inside a word. */
export function opening(text: string): string {
  return text.replace(/\s+\S*$/, '…');
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, Identification } from '../../../../analysis/authorship/identify.ts';
import { address, articleLink, profileLink } from '../address.ts';
import { useAnswer, usePosted } from '../api.ts';
import { Empty, Panel } from '../parts/panel.tsx';
import { Table } from '../parts/table.tsx';
import { Marked } from '../parts/text.tsx';
import { anyNumber, counted, percent, t } from '../wording.ts';

const DRAFT = 'derlem.identify';
/** This share of the words is marked at full strength, so that one rare word does not outshine all the others. */
const STRONG = 0.01;
/** Words weaker than this share of those stay unmarked, or the whole text would be. */
const FAINTEST = 0.2;

export function Identify(): VNode {
  const { article } = address.value.query;
  // A pasted text may be private, so it stays in this tab and out of the address.
  return article ? <StoredText id={article} /> : <Form key="pasted" initial={sessionStorage.getItem(DRAFT) ?? ''} />;
}

function StoredText({ id }: { id: string }): VNode {
  const { reply, fault } = useAnswer('article', { id });
  if (!reply && !fault) return <div class="loading" aria-busy />;
  const text = reply?.value?.text ?? '';
  return (
    <>
      <p class="note">
        {t(
          'This article is in the corpus, so the profiles may have learnt from it.',
          'Bu yazı derlemde olduğu için profiller ondan da öğrenmiş olabilir.',
        )}
      </p>
      <Form key={text} initial={text} />
    </>
  );
}

function Form({ initial }: { initial: string }): VNode {
  const [text, setText] = useState(initial);
  function submit(event: Event): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get('text')).replaceAll('\r\n', '\n');
    setText(typed);
    sessionStorage.setItem(DRAFT, typed);
  }
  return (
    <>
      <form class="paste" onSubmit={submit}>
        <label class="field">
          <span>{t('Paste a text of 40 words or more', 'En az 40 sözcüklük bir metin yapıştırın')}</span>
          <textarea name="text" rows={text ? 4 : 12} required defaultValue={initial} />
        </label>
        <button type="submit" class="primary">
          {t('Who wrote it?', 'Kim yazdı?')}
        </button>
      </form>
      {text && <Findings key={text} text={text} />}
    </>
  );
}

/** Rounding must not turn evidence into certainty. */
function chance(probability: number): string {
  if (probability > 0.999) return `>${percent(0.999)}`;
  return probability < 0.001 ? `<${percent(0.001)}` : percent(probability);
}

function verdictOf({ author, verdict }: Answer): string {
  const refusals: Record<string, string> = {
    'none of these': t('None of these authors', 'Bu yazarların hiçbiri'),
    'too short': t('Too short to tell', 'Metin çok kısa'),
    'no evidence': t('No evidence', 'Kanıt yok'),
  };
  return author ?? refusals[verdict];
}

function Findings({ text }: { text: string }): VNode {
  const answer = usePosted<Identification>('identify', { text, explain: true, compare: true });
  const evidence = answer.reply?.value.evidence;
  const verdict = (
    <Panel title={t('Candidates', 'Adaylar')} answer={answer} span={answer.reply ? 5 : 12}>
      {(found) => (
        <>
          <p class="verdict">{verdictOf(found)}</p>
          <p class="note">
            {counted(found.words, 'word', 'words', 'sözcük')}.{' '}
            {t(found.note, 'Bu istatistiksel bir bulgudur, kesin kanıt değildir.')}{' '}
            {found.stranger !== undefined &&
              `${t('Chance of an author without a profile', 'Profili olmayan bir yazar olasılığı')}: ${chance(found.stranger)}.`}
          </p>
          <Table
            name="candidates"
            rows={found.candidates}
            columns={[
              { label: t('Author', 'Yazar'), value: (row) => row.author, href: (row) => profileLink(row.author) },
              {
                label: t('Probability', 'Olasılık'),
                value: (row) => row.score,
                show: (row) => chance(row.score),
                bar: true,
              },
            ]}
          />
        </>
      )}
    </Panel>
  );
  if (!evidence) return verdict;
  const strengths = evidence.words.map(({ weight }) => Math.abs(weight)).sort((first, second) => second - first);
  const strong = strengths[Math.floor(strengths.length * STRONG)];
  const marks = evidence.words
    .map((word) => ({ ...word, weight: Math.max(-1, Math.min(word.weight / strong, 1)) }))
    .filter(({ weight }) => Math.abs(weight) >= FAINTEST);

  return (
    <>
      {verdict}
      <Panel title={t('Each method’s answer', 'Her yöntemin yanıtı')} answer={answer} span={7}>
        {({ methods = [] }) => (
          <Table
            name="methods"
            rows={methods}
            columns={[
              { label: t('Method', 'Yöntem'), value: (row) => row.method },
              { label: t('Answer', 'Yanıt'), value: verdictOf },
              {
                label: t('Score', 'Puan'),
                value: (row) => row.candidates[0].score,
                show: (row) => anyNumber(row.candidates[0].score),
              },
              { label: t('Runner-up', 'İkinci'), value: (row) => row.candidates[1]?.author ?? null },
            ]}
          />
        )}
      </Panel>
      <Panel
        title={t('The evidence in the text', 'Metindeki kanıtlar')}
        note={
          <>
            <mark class="for">{t(`for ${evidence.author}`, `${evidence.author} lehine`)}</mark>{' '}
            <mark class="against">{t('against', 'aleyhine')}</mark>
          </>
        }
        answer={answer}
        span={7}
      >
        {() => (
          <p class="prose">
            <Marked text={text} marks={marks} />
          </p>
        )}
      </Panel>
      <Panel title={t('Telling habits', 'Ele veren alışkanlıklar')} answer={answer} span={5}>
        {() =>
          evidence.features.length === 0 ? (
            <Empty>{t('Nothing stands out.', 'Öne çıkan bir şey yok.')}</Empty>
          ) : (
            <ol class="stories brief">
              {evidence.features.map(({ kind, text: feature, ratio, example }) => (
                <li key={kind + feature}>
                  <h3>{feature}</h3>
                  <p class="byline">
                    <span lang="en">{kind}</span>
                    <span>
                      {t(
                        `${anyNumber(Math.round(ratio * 10) / 10)} times the usual rate`,
                        `olağanın ${anyNumber(Math.round(ratio * 10) / 10)} katı`,
                      )}
                    </span>
                  </p>
                  {example && (
                    <a class="note" href={articleLink(example.id, { find: example.text })}>
                      {example.sentence}
                    </a>
                  )}
                </li>
              ))}
            </ol>
          )
        }
      </Panel>
    </>
  );
}

import type { VNode } from 'preact';
import type { Status } from '../../../status.ts';
import { articleLink, concordanceLink } from '../address.ts';
import type { Answer } from '../api.ts';
import { useAnswer } from '../api.ts';
import { Bars } from '../parts/charts.tsx';
import { Ago, Empty, Figures, Live, Panel } from '../parts/panel.tsx';
import { Table } from '../parts/table.tsx';
import { Byline, opening } from '../parts/text.tsx';
import { counted, number, t } from '../wording.ts';
import { SavedPanels } from './saved-panels.tsx';

const RISING_SHOWN = 10;

export function Overview(): VNode {
  const status = useAnswer('status');
  const isEmpty = status.reply?.value.articles === 0;
  return (
    <>
      {isEmpty ? <Welcome /> : <Corpus status={status} />}
      <SavedPanels />
      <Pipeline status={status} />
      <Sources />
      <DeadLetters />
    </>
  );
}

function Welcome(): VNode {
  const steps = [
    [
      t(
        'Follow a newspaper: a columnist’s archive, a feed or a sitemap.',
        'Bir gazeteyi izleyin: yazar arşivi, RSS ya da site haritası.',
      ),
      'derlem sources add URL',
    ],
    [
      t('Or import files and folders that you have.', 'Ya da elinizdeki dosya ve klasörleri aktarın.'),
      'derlem ingest PATH',
    ],
    [
      t('Or look around a small bundled newspaper first.', 'Ya da önce küçük örnek gazeteyi gezin.'),
      'derlem demo --port 8124',
    ],
  ];
  return (
    <section class="welcome">
      <h2>{t('The corpus is empty. Add a first source.', 'Derlem henüz boş. İlk kaynağı ekleyin.')}</h2>
      <p>
        {t(
          'Run one of these in another terminal, with the same --data folder. This page fills by itself as articles arrive.',
          'Bunlardan birini aynı --data klasörüyle başka bir terminalde çalıştırın. Yazılar geldikçe bu sayfa kendiliğinden dolar.',
        )}
      </p>
      <ul>
        {steps.map(([what, command]) => (
          <li key={command}>
            {what} <code>{command}</code>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Corpus({ status }: { status: Answer<Status> }): VNode {
  const periods = { day: t('Day', 'Gün'), week: t('Week', 'Hafta'), month: t('Month', 'Ay'), year: t('Year', 'Yıl') };
  return (
    <>
      <Panel title={t('The corpus now', 'Şu an derlem')} answer={status}>
        {(now) => (
          <Figures
            items={[
              [
                t('Articles', 'Yazı'),
                number(now.articles),
                t(`${number(now.articlesLastHour)} in the last hour`, `son bir saatte ${number(now.articlesLastHour)}`),
              ],
              [t('Words', 'Sözcük'), number(now.words)],
              [t('Authors', 'Yazar'), number(now.authors)],
              [
                t('Words in the last minute', 'Son dakikada sözcük'),
                number(now.wordsLastMinute),
                counted(now.articlesLastMinute, 'article', 'articles', 'yazı'),
              ],
              [
                t('Freshness', 'Tazelik'),
                now.freshnessSeconds === null ? '–' : `${number(now.freshnessSeconds, 1)} ${t('s', 'sn')}`,
                t('from read to counted, p95', 'okumadan sayıma, p95'),
              ],
            ]}
          />
        )}
      </Panel>
      <div class="stack span-7">
        <Live
          path="articles/timeline"
          title={t('Words by date of publication', 'Yayım tarihine göre sözcükler')}
          empty={t('No article has a date.', 'Hiçbir yazının tarihi yok.')}
        >
          {(rows) => (
            <Bars
              rows={rows}
              interval={rows[0].by}
              x={{ label: periods[rows[0].by], value: (row) => new Date(row.period) }}
              y={{ label: t('Words', 'Sözcük'), value: (row) => row.words }}
            />
          )}
        </Live>
        <Live
          path="rising"
          title={t('Rising words', 'Yükselen sözcükler')}
          note={t('The newest seven days against the ninety before.', 'Son yedi gün, önceki doksan güne göre.')}
          empty={t('No word stands out yet.', 'Henüz öne çıkan sözcük yok.')}
        >
          {(rows) => (
            <ul class="chips">
              {rows.slice(0, RISING_SHOWN).map(({ word, count, since, until }) => (
                <li key={word}>
                  <a href={concordanceLink(word, { since, until })}>
                    {word} <small>{number(count)}</small>
                  </a>
                </li>
              ))}
            </ul>
          )}
        </Live>
      </div>
      <Live path="articles" query={{ order: 'stored', top: 7 }} title={t('Just in', 'Yeni gelenler')} span={5}>
        {({ articles }) => (
          <ol class="stories brief">
            {articles.map((article) => (
              <li key={article.id}>
                <h3>
                  <a href={articleLink(article.id)}>{article.title || opening(article.opening.slice(0, 60))}</a>
                </h3>
                <Byline {...article} />
              </li>
            ))}
          </ol>
        )}
      </Live>
    </>
  );
}

function Pipeline({ status }: { status: Answer<Status> }): VNode {
  const stages = {
    normalise: t('Normalise', 'Düzenleme'),
    sentences: t('Sentences', 'Cümleler'),
    ngrams: t('N-grams', 'N-gramlar'),
  };
  const stored = status.reply?.value.lastStoredAt;
  return (
    <Panel
      title={t('Lag by stage', 'Aşamalarda gecikme')}
      note={
        stored && (
          <>
            {t('Last article stored: ', 'Son yazı kaydı: ')}
            <Ago time={stored} />
          </>
        )
      }
      answer={status}
      span={4}
    >
      {({ lag, openBatches }) =>
        lag ? (
          <ol class="stages">
            {[
              ...Object.entries(lag).map(([stage, waiting]) => ({ name: stages[stage as keyof typeof lag], waiting })),
              { name: t('Counting (batches)', 'Sayım (yığın)'), waiting: openBatches },
            ].map(({ name, waiting }) => (
              <li key={name}>
                <span class={waiting > 0 ? 'state busy' : 'state good'}>{name}</span>
                {waiting > 0 ? `${number(waiting)} ${t('waiting', 'bekliyor')}` : t('up to date', 'güncel')}
              </li>
            ))}
          </ol>
        ) : (
          <Empty>{t('Kafka is not answering.', 'Kafka yanıt vermiyor.')}</Empty>
        )
      }
    </Panel>
  );
}

function Sources(): VNode {
  return (
    <Live
      path="sources"
      title={t('Sources', 'Kaynaklar')}
      span={8}
      empty={
        <>
          {t('No source is followed. Add one with ', 'İzlenen kaynak yok. Eklemek için: ')}
          <code>derlem sources add URL</code>
        </>
      }
    >
      {(rows) => (
        <Table
          name="sources"
          tall
          rows={rows}
          columns={[
            {
              label: t('Source', 'Kaynak'),
              value: (row) => row.source,
              show: (row) => (
                <>
                  {row.source.replace(/^https?:\/\//, '')}
                  {row.error && <p class="note">{row.error}</p>}
                </>
              ),
            },
            {
              label: t('Health', 'Durum'),
              value: (row) => row.error,
              show: ({ error, crawledAt }) => (
                <span class={`state ${error ? 'bad' : crawledAt ? 'good' : 'busy'}`}>
                  {error ? t('Failing', 'Hatalı') : crawledAt ? t('Healthy', 'Sağlıklı') : t('Waiting', 'Bekliyor')}
                </span>
              ),
            },
            {
              label: t('Last read', 'Son okuma'),
              value: (row) => row.crawledAt,
              show: (row) => row.crawledAt && <Ago time={row.crawledAt} />,
            },
            {
              label: t('Last article', 'Son yazı'),
              value: (row) => row.articleAt,
              show: (row) => row.articleAt && <Ago time={row.articleAt} />,
            },
            { label: t('Articles', 'Yazı'), value: (row) => row.articles },
            { label: t('Failures', 'Hata'), value: (row) => row.failures },
            { label: t('Missed rules', 'Tutmayan kural'), value: (row) => row.selectorMisses },
          ]}
        />
      )}
    </Live>
  );
}

function DeadLetters(): VNode {
  return (
    <Live
      path="dead-letters"
      title={t('Dead letters', 'Reddedilen kayıtlar')}
      empty={t('No record has been rejected.', 'Reddedilen kayıt yok.')}
    >
      {(rows) => (
        <>
          <Table
            name="letters"
            tall
            rows={rows}
            columns={[
              {
                label: t('Rejected', 'Zaman'),
                value: (row) => row.rejectedAt,
                show: (row) => <Ago time={row.rejectedAt} />,
              },
              { label: t('Stage', 'Aşama'), value: (row) => row.stage },
              { label: t('Origin', 'Kaynak'), value: (row) => row.origin },
              { label: t('Reason', 'Neden'), value: (row) => row.reason },
              { label: t('Id', 'Kimlik'), value: (row) => row.id },
            ]}
          />
          <p class="note">
            {t(
              'These are the newest. To list, read or replay them all: ',
              'Bunlar en yenileri. Tümünü görmek ya da yeniden işlemek için: ',
            )}
            <code>derlem dead-letters</code>
          </p>
        </>
      )}
    </Live>
  );
}

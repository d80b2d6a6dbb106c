import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { address, link, queryString } from '../address.ts';
import { post, send, useAnswer } from '../api.ts';
import { Live } from '../parts/panel.tsx';
import { Result } from '../parts/result.tsx';
import { t } from '../wording.ts';

/** Kept only until the tab closes. */
const TOKEN = 'derlem.token';

export function SavedPanels(): VNode {
  const panels = useAnswer('panels').reply?.value ?? [];
  return (
    <>
      {panels.map((panel, at) => (
        <Live
          key={panel.title}
          path="panel"
          query={{ title: panel.title }}
          title={panel.title}
          span={at === panels.length - 1 && at % 2 === 0 ? 12 : 6}
          tools={
            <a class="tool" href={link('sql', panel)}>
              {t('Edit', 'Düzenle')}
            </a>
          }
        >
          {(result) => <Result result={result} view={panel.view} name={panel.title} />}
        </Live>
      ))}
    </>
  );
}

export function SaveForm({ sql, view }: { sql: string; view: string }): VNode {
  const { title } = address.value.query;
  const [fault, setFault] = useState('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement, event.submitter);
    const token = String(form.get('token')).trim();
    const headers = { authorization: `Bearer ${encodeURIComponent(token)}` };
    try {
      if (form.has('remove')) await send(`panel${queryString({ title })}`, { method: 'DELETE', headers });
      else await post('panel', { title: form.get('title'), sql, view }, headers);
      sessionStorage.setItem(TOKEN, token);
      location.hash = link('');
    } catch (error) {
      setFault((error as Error).message);
    }
  }

  return (
    <details class="save" open={Boolean(title)}>
      <summary>{t('Keep this as a live panel on the overview', 'Bunu genel bakışta canlı pano olarak sakla')}</summary>
      <form class="controls" onSubmit={submit}>
        <label class="field main">
          <span>{t('Title', 'Başlık')}</span>
          <input name="title" required maxLength={200} defaultValue={title} />
        </label>
        <label class="field main">
          <span>
            {t('Token, from the file “token” in the data folder', 'Anahtar: veri klasöründeki “token” dosyasından')}
          </span>
          <input
            name="token"
            type="password"
            required
            autocomplete="off"
            defaultValue={sessionStorage.getItem(TOKEN) ?? ''}
          />
        </label>
        <button type="submit" class="primary">
          {t('Save', 'Kaydet')}
        </button>
        {title && (
          <button type="submit" name="remove">
            {t('Remove the panel', 'Panoyu kaldır')}
          </button>
        )}
      </form>
      {fault && (
        <p class="failure" role="alert">
          {fault}
        </p>
      )}
    </details>
  );
}

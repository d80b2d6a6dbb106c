import { expect, test } from 'vitest';
import { article, column, PARAGRAPHS, paragraphs, TEXT } from './pages.ts';

const [FIRST, SECOND, ...REST] = PARAGRAPHS;
const textOf = (body: string, after = '') => article(column({ body, after })).text;

test('an advert does not cut the body', () => {
  const advert = '<div class="medyanet-inline">Kaçırılmayacak fırsatlar için hemen tıklayın, kazanın.</div>';
  expect(textOf(`<div><p>${FIRST}</p>${advert}<span>Haberin Devamı</span>${paragraphs([SECOND, ...REST])}</div>`)).toBe(
    TEXT,
  );
});

test('a body in pieces on both sides of an advert is whole, however short one piece is', () => {
  const piece = (texts: string[]) => `<div class="part">${paragraphs(texts)}</div>`;
  const body = `<div>${piece(PARAGRAPHS)}<div class="ad">Reklam</div>${piece(['Hepsi bu kadar.'])}</div>`;
  expect(textOf(body)).toBe(`${TEXT}\nHepsi bu kadar.`);
});

test.each(['hidden', 'style="display:none"'])('a body inside <div %s> is found', (attribute) => {
  expect(textOf('', `<div ${attribute}><div>${paragraphs()}</div></div>`)).toBe(TEXT);
});

test('the hidden rest of a body is kept, and its shown opening stands once', () => {
  expect(textOf(`<div><div class="teaser-text"><p>${FIRST}</p></div><div hidden>${paragraphs()}</div></div>`)).toBe(
    TEXT,
  );
});

test('a hidden notice and a hidden copy are left out', () => {
  const hidden = `<p hidden>Yorumunuz onaya gönderildi.</p><div style="display:none">${PARAGRAPHS.join(' ')}</div>`;
  expect(textOf(`<div>${paragraphs()}${hidden}</div>`)).toBe(TEXT);
});

test('words are neither glued across tags nor broken by them', () => {
  const markup =
    '<p>bir<br>iki</p><ul><li>üç</li><li>dört</li></ul><table><tr><td>beş</td><td>altı</td></tr></table>' +
    '<p><span>Bitti.</span><span>Sonra</span> <b>T</b>ürk<i>iye</i>’de kar<wbr>deş &amp; <st1:place>Ankara</st1:place> var.</p>';
  expect(textOf(`<div>${paragraphs()}${markup}</div>`)).toBe(
    `${TEXT}\nbir\niki\nüç\ndört\nbeş altı\nBitti. Sonra Türkiye’de kardeş & Ankara var.`,
  );
});

test('paragraphs are not doubled by nesting, a layout for phones or a pull quote', () => {
  expect(textOf(`<div><p><p>${FIRST}<div><div><p>${SECOND}</p></div></div>${paragraphs(REST)}</div>`)).toBe(TEXT);
  expect(textOf(`<div><div class="wide">${paragraphs()}</div><div class="narrow">${paragraphs()}</div></div>`)).toBe(
    TEXT,
  );
  expect(textOf(`<div>${paragraphs()}<div class="pull-quote">${SECOND}</div></div>`)).toBe(TEXT);
});

test('a refrain that the writer repeats is kept', () => {
  expect(textOf(`<div>${paragraphs([...PARAGRAPHS, FIRST])}</div>`)).toBe(`${TEXT}\n${FIRST}`);
});

test('a column of very short lines in a table layout is kept line by line', () => {
  const lines = [
    'Köprü kapalı.',
    'Vapur dolu.',
    '*',
    'Esnaf dertli...',
    'Belediye rahat.',
    '*',
    'Bahar gelecekmiş.',
    'Bekleriz.',
  ];
  const body = `<table><tr><td><a href="/spor">Spor</a><br><a href="/dunya">Dünya</a></td><td>${lines.join('<br>')}</td></tr></table>`;
  expect(textOf(body)).toBe(lines.join('\n'));
});

test('paragraphs that are set as headings are the body', () => {
  const long = [`${FIRST} ${SECOND}`, REST.join(' ')];
  expect(textOf(`<div><h3>${long[0]}</h3><h3>${long[1]}</h3></div>`)).toBe(long.join('\n'));
});

test('comments longer than the article are not taken for it', () => {
  const comments = Array.from({ length: 12 }, (_, n) => `<p>Okur ${n} diyor ki: ${FIRST}</p>`).join('');
  expect(textOf(`<div>${paragraphs()}</div>`, `<div id="yorumlar">${comments}</div>`)).toBe(TEXT);
});

test('captions, pointers to other articles and closing notices are left out', () => {
  const extras = `<figure><img src="a.jpg"><figcaption>İskelede bekleyen yolcular, dün sabah.</figcaption></figure>
    <p>İlgili haber: <a href="/b">Vapur seferleri artırıldı</a></p>`;
  const closing = '<p>kalem@gazete.example</p><p>Yasal Uyarı: Bu yazı izinsiz kullanılamaz.</p>';
  expect(textOf(`<div><p>${FIRST}</p>${extras}${paragraphs([SECOND, ...REST])}${closing}</div>`)).toBe(TEXT);
});

test('sentences that only look like furniture are kept', () => {
  const own = ['By then it was late.', ...PARAGRAPHS, 'Reklam kokan hareketler bunlar.', 'Tarih 12 Eylül 1980 idi.'];
  expect(textOf(`<div>${paragraphs(own)}</div>`)).toBe(own.join('\n'));
});

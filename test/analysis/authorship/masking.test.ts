import { describe, expect, it } from 'vitest';
import { MAX_TEXT_WORDS } from '../../../analysis/authorship/prose.ts';
import { articlesBy, learnFrom, prose, textBy, wordsOf } from './writers.ts';

const articles = articlesBy(2, 12);
const withEnding = (ending: (at: number) => string, count = 12) =>
  articles.map((article, at) => (at < count ? { ...article, text: `${article.text}\n${ending(at)}` } : article));

describe('what serves as evidence', () => {
  const { read } = learnFrom(articles);

  it('leaves out a byline whole, and only the name from a longer sentence', () => {
    expect(wordsOf(read('Yazan: KALEM İKİ\nBugün hava güzel.'))).toBe('bugün hava güzel');
    expect(wordsOf(read("Dün akşam Kalem Bir'in eski yazılarını uzun uzun yeniden okudum."))).toBe(
      'dün akşam eski yazılarını uzun uzun yeniden okudum',
    );
  });

  it.each(['ad.soyad@gazete.example', 'https://gazete.example/yazar-1', 'www.gazete.example', '@kalem_bir'])(
    'leaves out %s',
    (address) => {
      expect(wordsOf(read(`Hava güzel.\nİletişim: ${address}`))).toBe('hava güzel');
      expect(read(`Hava güzel.\n${address}`).gaps).toEqual([' ', '.\n']);
      expect(wordsOf(read(`Bana her zaman ${address} üzerinden uzun mektuplar yazabilirsiniz.`))).toBe(
        'bana her zaman üzerinden uzun mektuplar yazabilirsiniz',
      );
    },
  );

  it("learns no capitalised part of an author's own name", () => {
    const { corpus } = learnFrom(withEnding(() => 'Okurlar dün yine Kalem diye seslendi, kalem tutan ele.', 1));
    expect(wordsOf(corpus[0][0])).toMatch(/okurlar dün yine diye seslendi kalem tutan ele$/);
  });

  it('leaves out a notice that recurs with other numbers, in training and in questions', () => {
    const notice = (at: number) => `Uygulamamızı indirin ve ${at + 5} gün boyunca bütün yazıları ücretsiz okuyun.`;
    const learnt = learnFrom(withEnding(notice, 3));
    expect(learnt.corpus.flat().map(wordsOf).join(' ')).not.toContain('uygulamamızı');
    expect(wordsOf(learnt.read(`Hava güzel. ${notice(90)}`))).toBe('hava güzel');
    const unpunctuated = `${'söz '.repeat(50)}${notice(90)}`.toLocaleLowerCase('tr');
    expect(learnt.read(unpunctuated).forms).toHaveLength(50);
  });

  it('leaves out a sign-off, and keeps a phrase used twice', () => {
    expect(wordsOf(learnFrom(withEnding(() => 'Sevgiyle kalın.')).read('Sevgiyle kalın.'))).toBe('');
    expect(wordsOf(learnFrom(withEnding(() => 'Sevgiyle kalın.', 2)).read('Sevgiyle kalın.'))).toBe('sevgiyle kalın');
  });

  it('learns a repeated article once, and one that two authors sign not at all', () => {
    const copies = [
      { ...articles[0], id: 'again' },
      { ...articles[1], id: 'disputed', author: 'Kalem İki' },
    ];
    const ids = learnFrom([...articles, ...copies]).used.map(({ id }) => id);
    expect(ids).toEqual(articles.map(({ id }) => id).filter((id) => id !== '0-1'));
  });

  it('reads a bounded number of words from the whole length of a long text', () => {
    const { positions } = prose(textBy(0, 0, 3 * MAX_TEXT_WORDS));
    expect(positions.length).toBe(MAX_TEXT_WORDS);
    expect(positions.at(-1)).toBeGreaterThan(2.8 * MAX_TEXT_WORDS);
  });
});

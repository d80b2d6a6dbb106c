import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createTokeniser } from '../../language/tokeniser.ts';
import { awkwardText, seeded } from './texts.ts';

const tokenisers = { tr: createTokeniser('tr'), uk: createTokeniser('uk') };
const split = (text: string, language: 'tr' | 'uk' = 'tr') =>
  tokenisers[language](text).sentences.map(({ start, end }) => text.slice(start, end));

const WHOLE = [
  'Toplantıya Prof. Dr. Ural Akbulut da katıldı.',
  'Törende A. Nejdet Sezer konuştu.',
  'Sözleşmeyi Av. Ayşe Kaya ile Yrd. Doç. Dr. Can Er imzaladı.',
  'Haberi A.A. Genel Müdürü doğruladı.',
  'Demir T.A.Ş. Yönetim Kurulu toplandı.',
  'Kaya İnş. San. ve Tic. Ltd. Şti. ihaleyi kazandı.',
  'Gül Mah. Lale Sok. No. 5 adresinde oturuyor.',
  'Dava 13. Ağır Ceza Mahkemesinde görüldü.',
  'Takım 2. yarıda açıldı.',
  'Dedesi II. Dünya Savaşı yıllarında doğmuş.',
  'Maç 12.05.2013 günü saat 19.30 sularında başladı.',
  'Maç 12. 05. 2013 günü oynandı.',
  'Büyüme yüzde 3.5, gelir 1.250.000 lira oldu.',
  'Ayrıntılar www.Ornek.com.tr ve ali.Veli@ornek.org adreslerinde duruyor.',
  'Elma, armut vb. meyveler pahalandı.',
  'Bekledi... ama kimse gelmedi.',
  '"Yarın geleceğim." dedi.',
  '"Nereye gidiyorsun?" diye sordu.',
  '“Dur!” dedi annesi.',
  'Yarın geleceğim. diye yazmış.',
  '"GELİYORUM!" DEDİ.',
  'Bu büyük (!) Başarı herkesi şaşırttı.',
  'Sonuçlar ortada (bkz. Tablo 3).',
  'Kazada M.K. ile S.T. yaralandı.',
];

describe('the sentence splitter', () => {
  it.each(WHOLE)('keeps whole: %s', (sentence) => {
    expect(split(sentence)).toEqual([sentence]);
  });

  it.each([
    'Geldi. |Gördü! |Yendi mi? |Evet… |Bitti.',
    'Sınav bitti. |25 kişi kazandı.',
    'Sınav bitti.|Herkes çıktı.',
    'Sınav bitti.|25 kişi kazandı.',
    'Gelen o. |Kapıyı aç.',
    'Elma, armut vb. |Hepsi pahalandı.',
    'Maç bitti: 2-1. |Taraftar sevindi.',
    'Yıl 1923. |Cumhuriyet kuruldu.',
    'Yaşı 15. |Ama boyu uzun.',
    'Alıcı Demir A.Ş. |Bu şirket yeni kuruldu.',
    'Adres ornek.org. |Herkes girebilir.',
    'Bu yılın ilk av. |Herkes heyecanlı.',
    '"Geldim." |Kapı açıldı.',
    'Durdu. |"Geldim" dedi.',
    'Durdu.|"Geldim" dedi.',
    'Dedi ki "Geldim."|Kapı açıldı.',
    '(Bunu biliyoruz.) |Devam edelim.',
    'Bitti. |*** Yeni konu açıldı.',
    'eve geldim. |yemek yedim.',
    'Başlık\n|Prof.\n|ilk satır',
  ])('splits at the bars: %s', (marked) => {
    expect(split(marked.replaceAll('|', ''))).toEqual(marked.split('|').map((sentence) => sentence.trim()));
  });

  it('leaves lines without words out of every sentence', () => {
    expect(split('***\n- Geldim.\n***\nGördüm. :)\n***')).toEqual(['- Geldim.', 'Gördüm. :)']);
  });

  it.each([
    'Він жив у м. Києві на вул. Хрещатик. |Потім виїхав.',
    'Це написав Т. Г. Шевченко у 1840 р. |Книжку читали всі.',
    '— Хто там? — спитала мати. |— Це я!',
    'Їх було 15. |Усі мовчали.',
    'Ціна зросла на 5 тис. грн. за рік.',
  ])('splits Ukrainian at the bars: %s', (marked) => {
    expect(split(marked.replaceAll('|', ''), 'uk')).toEqual(marked.split('|').map((sentence) => sentence.trim()));
  });

  it('finds known sentences again in any order', async () => {
    await fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...WHOLE), { minLength: 1 }),
        fc.constantFrom(' ', '  ', '\n'),
        (sentences, space) => {
          expect(split(sentences.join(space))).toEqual(sentences);
        },
      ),
      { ...seeded, numRuns: 300 },
    );
  });

  it.each(['tr', 'uk'] as const)(
    'puts every word in one sentence, in order, and no line break in any (%s)',
    async (language) => {
      await fc.assert(
        fc.property(awkwardText, (text) => {
          const { forms, starts, ends, sentences } = tokenisers[language](text);
          let [word, offset] = [0, 0];
          for (const { start, end, firstWord, endWord } of sentences) {
            expect(firstWord).toBe(word);
            expect(endWord).toBeGreaterThan(firstWord);
            expect(offset <= start && start <= starts[firstWord] && ends[endWord - 1] <= end).toBe(true);
            expect(text.slice(start, end)).not.toMatch(/^\s|\s$|[\r\n\u2028]/);
            [word, offset] = [endWord, end];
          }
          expect(word).toBe(forms.length);
          expect(offset).toBeLessThanOrEqual(text.length);
        }),
        seeded,
      );
    },
  );
});

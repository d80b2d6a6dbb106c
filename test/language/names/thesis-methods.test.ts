import { describe, expect, it } from 'vitest';
import { finder } from './support.ts';

const grammar = finder({}, 'local-grammar');
const found = (text) => grammar.mentions(text).map(({ name, rule }) => `${name}: ${rule}`);

describe("the thesis's four patterns", () => {
  it.each([
    ['Zorbatur, fiyatların düşeceğini söyledi.', 'pattern-1'],
    ['Oda Başkanı Zorbatur ise satışların arttığını ifade etti.', 'pattern-1'],
    ['Zorbatur yaptığı açıklamada, "Yıl zor geçti. Umutluyuz" dedi.', 'pattern-1'],
    ['Zorbatur da yatırımın önemine dikkat çekti.', 'pattern-1'],
    ['Yatırımın süreceğini belirten Zorbatur, salondan ayrıldı.', 'pattern-2'],
    ['Kuraklığın altını çizen Bakan Zorbatur ise köye gitti.', 'pattern-2'],
    ['Vali Zorbatur, yolun açılacağını belirterek salondan ayrıldı.', 'pattern-3'],
    ['Prof. Dr. Zorbatur de kaygısını dile getirerek kürsüden indi.', 'pattern-3'],
    ['Zorbatur, sözlerini şöyle sürdürdü: "Bekliyoruz."', 'pattern-4'],
    ['Müdür Zorbatur ise soruları dinleyip, şunları söyledi: "Bekliyoruz."', 'pattern-4'],
  ])('%s', (text, rule) => expect(found(text)).toEqual([`Zorbatur: ${rule}`]));

  it.each([
    ['no reporting verb', 'Zorbatur, sabah erkenden köye gitti.'],
    ['no splitter', 'Zorbatur fiyatların düşeceğini söyledi.'],
    ['a passive verb', 'Zorbatur, dün yeniden soruldu.'],
    ['a verb in the next sentence', 'Zorbatur, köye gitti. Orada yolun açılacağını söyledi.'],
    ['no splitter after the second form', 'Bunu söyleyen Zorbatur köye gitti.'],
    ['no title before the third form', 'Zorbatur, yolun açılacağını belirterek ayrıldı.'],
    ['no complement in the fourth form', 'Zorbatur, yolculuğunu sürdürdü: köyden kente.'],
  ])('do not match with %s', (_, text) => expect(found(text)).toEqual([]));
});

describe("the thesis's five steps", () => {
  it('finds the other mentions of a matched name', () => {
    expect(found("Kerem Zorbatur, yolun açılacağını söyledi. Köylüler dün Zorbatur'u bekledi.")).toEqual([
      'Kerem Zorbatur: pattern-1',
      'Zorbatur: repeated',
    ]);
  });

  it('drops common words, places and currencies', () => {
    for (const subject of ['Yetkililer', 'Vatandaşlar', 'Almanya', 'Suudi Arabistan', 'Avro'])
      expect(found(`${subject}, yolun açılacağını bildirdi.`)).toEqual([]);
  });

  it('judges weirdness by a reference list when given one', () => {
    const text = 'Zorbatur, yolun açılacağını söyledi. Köylü, köye döneceğini söyledi.';
    expect(grammar.names(text)).toEqual(['Zorbatur']);
    const reference = { ve: 999_000, ZORBATUR: 999, köylü: 1 };
    expect(finder({ reference }, 'local-grammar').names(text)).toEqual(['Köylü']);
    // Zorbatur is 1 word of 8 here and 999 of a million there: 125 times as frequent.
    expect(finder({ reference, minWeirdness: 125 }, 'local-grammar').names(text)).toEqual(['Zorbatur', 'Köylü']);
    expect(finder({ reference, minWeirdness: 126 }, 'local-grammar').names(text)).toEqual(['Köylü']);
  });

  it('takes an organisation for a person, as the thesis reports', () => {
    expect(grammar.names('Kuzeyova Büyükşehir Belediyesi, metronun açılacağını açıkladı.')).toHaveLength(1);
  });
});

it('the capitalisation baseline takes every run of capitalised words', () => {
  const names = finder({}, 'capitalisation').names("Dün sabah Vali Kerem Zorbatur, Ankara'ya gitti.");
  expect(names).toEqual(['Dün', 'Vali Kerem Zorbatur', 'Ankara']);
});

import { describe, expect, it } from 'vitest';
import { createTagger } from '../../language/tagger.ts';
import { createTokeniser } from '../../language/tokeniser.ts';

function tagged(text: string, language: 'tr' | 'uk') {
  return createTagger(language)(createTokeniser(language)(text));
}

describe('parts of speech', () => {
  it.each([
    ['Bu küçük çocuk yeni bir kitap okudu.', 'DET ADJ NOUN ADJ DET NOUN VERB'],
    ["Ben de dün Ankara'dan gelen üç kişiyi gördüm.", 'PRON CCONJ ADV PROPN VERB NUM NOUN VERB'],
    ['Yemekten sonra çıktık. Sonra döndük.', 'NOUN ADP VERB ADV VERB'],
    ['Eve doğru yürüdü. Doğru cevap bu.', 'NOUN ADP VERB ADJ NOUN PRON'],
    ['Güzel değil mi?', 'ADJ AUX AUX'],
    ['Yaşlılar için 25 yer ayırdık.', 'NOUN ADP NUM NOUN VERB'],
    ['Orada Zorblax ile konuştum.', 'PRON PROPN ADP VERB'],
  ])('tags Turkish: %s', (text, tags) => {
    expect(tagged(text, 'tr').map(({ pos }) => pos)).toEqual(tags.split(' '));
  });

  it('chooses the root by context', () => {
    expect(tagged('Ünlü bir yazar geldi.', 'tr')[2]).toMatchObject({ root: 'yazar', pos: 'NOUN' });
    expect(tagged('Her gün mektup yazar.', 'tr')[3]).toMatchObject({ root: 'yaz', pos: 'VERB' });
  });

  it.each([
    ['Вона швидко читала цікаву книжку, але не розуміла її.', 'PRON ADV VERB ADJ NOUN CCONJ PART VERB PRON'],
    ['Ми знаємо, що у Львові було п’ять великих театрів.', 'PRON VERB SCONJ ADP PROPN AUX NUM ADJ NOUN'],
    ['Вiн вийшов з кімнати', 'PRON VERB ADP NOUN'],
  ])('tags Ukrainian: %s', (text, tags) => {
    expect(tagged(text, 'uk').map(({ pos }) => pos)).toEqual(tags.split(' '));
  });
});

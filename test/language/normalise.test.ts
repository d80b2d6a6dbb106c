import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lowerCase } from '../../language/casing.ts';
import { normalise } from '../../language/normalise.ts';
import { unwrap } from '../../language/wrapping.ts';
import { awkwardText, seeded } from './texts.ts';

/** The same rules as one regular expression each. */
function plainNormalise(text: string) {
  return text
    .replace(/\p{Cs}/gu, '\ufffd')
    .replace(/[’‘‛ʼʻ´`′＇\u0091\u0092]/g, "'")
    .replace(/[“”„‟«»″＂\u0093\u0094]/g, '"')
    .replace(/[\v\f\r\u0085\u2028\u2029]/g, '\n')
    .replace(/[\t\p{Zs}]/gu, ' ')
    .replace(/(?!\n)[\p{Cc}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]/gu, '')
    .replaceAll("''", '"')
    .replace(/ +/g, ' ')
    .replace(/ ?\n[ \n]*/g, '\n')
    .trim()
    .normalize('NFC');
}

describe('normalise', () => {
  it.each([
    ['composes letters', 'c\u0327ic\u0327ek I\u0307zmir', 'çiçek İzmir'],
    ['decodes entities', 'T&uuml;rk&#305;ye&#x2019;de&nbsp;A&amp;B', "Türkıye'de A&B"],
    [
      'leaves an ampersand that opens no entity',
      'Ernst&notes ?a=1&section=2 &yok;',
      'Ernst&notes ?a=1&section=2 &yok;',
    ],
    [
      'drops the tags of an HTML fragment',
      '<p class="a"><b>B</b>ir &lt;p&gt;</p><!-- x --><P>iki<br/>üç',
      'Bir <p>\niki\nüç',
    ],
    ['leaves tags that prose mentions', 'a<b ve c>d için <b>kalın</b> yazın', 'a<b ve c>d için <b>kalın</b> yazın'],
    ['drops soft hyphens and invisible characters', '\ufeffki\u00adtap\u200b\u200f ok\0u', 'kitap oku'],
    ['composes across an invisible character', 'c\u200d\u0327', 'ç'],
    ['gives quotes one form', '“a” «b» „c“', '"a" "b" "c"'],
    ['gives apostrophes one form', 'Ali’nin Ali`nin Ali´nin Ali\u0092nin', "Ali'nin Ali'nin Ali'nin Ali'nin"],
    ['reads two apostrophes as a quote', "''Geldim'' ve ‘‘gördüm’’", '"Geldim" ve "gördüm"'],
    ['keeps paragraphs, one a line', '  Bir \t iki. \r\n\r\n \u00a0Üç.\rDört\n', 'Bir iki.\nÜç.\nDört'],
    ['replaces a lone surrogate and keeps a pair', 'a\ud83d 😀', 'a\ufffd 😀'],
    ['gives nothing for white space', ' \n\u200b ', ''],
  ])('%s', (_, given, expected) => {
    expect(normalise(given, 'tr')).toBe(expected);
  });

  it.each([
    ['Вiн пpийшов', 'Він прийшов'],
    ['Cело i мiсто. I все', 'Село і місто. І все'],
    ['п’ятa', "п'ята"],
    ['Петро I мав iPhone, Excel та Wordом', 'Петро I мав iPhone, Excel та Wordом'],
  ])('folds Latin look-alikes only where Ukrainian is meant: %s', (given, expected) => {
    expect(normalise(given, 'uk')).toBe(expected);
  });

  it('equals the plain version', async () => {
    await fc.assert(
      fc.property(awkwardText, (text) => {
        expect(normalise(text, 'tr')).toBe(plainNormalise(unwrap(text)));
      }),
      seeded,
    );
  });

  it('keeps thirty combining marks on a letter', () => {
    expect(normalise(`x${'\u0301'.repeat(5000)} y`, 'tr')).toBe(`x${'\u0301'.repeat(30)} y`);
  });

  it('cleans a text longer than its shared buffer', () => {
    expect(normalise('a’b  '.repeat(30_000), 'tr')).toBe("a'b ".repeat(30_000).trim());
  });
});

describe('lowerCase', () => {
  it('keeps dotted and dotless i apart in Turkish only', () => {
    expect(lowerCase('IŞIK İZMİR I\u0307 i\u0307', 'tr')).toBe('ışık izmir i i');
    expect(lowerCase('ЇЖАК Ґанок IT', 'uk')).toBe('їжак ґанок it');
  });
});

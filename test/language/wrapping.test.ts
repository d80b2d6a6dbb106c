import { describe, expect, it } from 'vitest';
import { readColumns } from '../../app/demo/columns.ts';
import { normalise } from '../../language/normalise.ts';
import { unwrap } from '../../language/wrapping.ts';
import { wrap } from './texts.ts';

const columns = readColumns().map(({ text }) => normalise(text, 'tr'));

describe('hard-wrapped text', () => {
  it.each([
    [60, '\n'],
    [72, '\r\n'],
    [100, '\n'],
  ])('gives its paragraphs back when wrapped at %i columns', (width, lineBreak) => {
    for (const text of columns) {
      const wrapped = wrap(text.split('\n'), width, lineBreak);
      expect(unwrap(wrapped)).toHaveLength(wrapped.length);
      expect(normalise(wrapped, 'tr')).toBe(text);
    }
  });

  it('joins a word divided at the end of a line, and keeps a real hyphen', () => {
    const lines = [
      'Komisyon dün sabah yaptığı uzun toplantıda yeni öneri-',
      'leri tek tek ele aldı ve akşama doğru sözü yine Türk-',
      'Yunan ilişkilerine getirerek herkesi bir kez daha çok',
      'şaşırttı.',
    ];
    expect(normalise(lines.join('\n'), 'tr')).toBe(
      'Komisyon dün sabah yaptığı uzun toplantıda yeni önerileri tek tek ele aldı ve akşama doğru sözü yine ' +
        'Türk-Yunan ilişkilerine getirerek herkesi bir kez daha çok şaşırttı.',
    );
  });

  it.each([
    ['verse', 'Akşam indi yine bağa,\nkuşlar döndü yuvasına,\nben de düştüm yollarına,\nay doğmadan varamadım.'],
    [
      'one sentence a line',
      'Bugün pazara gittim ve üç kilo domates aldım.\nYarın da gidip biraz biber almak istiyorum.\nSonra turşu kuracağım, herkese dağıtacağım.',
    ],
    [
      'a list',
      'Alınacak şeyler aşağıda sırayla yazılmıştır.\n- iki kilo kadar iri ve olgun tarla domatesi\n- bir demet taze maydanoz ile biraz da nane\n- yarım kilo ince kabuklu yeşil sivri biber',
    ],
  ])('leaves %s alone', (_, text) => {
    expect(unwrap(text)).toBe(text);
  });
});

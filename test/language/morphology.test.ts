import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMorphology } from '../../language/morphology.ts';
import { morphologySettings } from '../../schemas/settings/morphology.ts';
import { seeded } from './texts.ts';

const morphology = createMorphology('tr');
const pieces = (word: string) => {
  const [{ root, suffixes }] = morphology.analyse(word);
  return [root, ...suffixes.map(({ text }) => text)].join('+');
};

describe("Solak and Can's examples", () => {
  it('backs off from the noun yapı to the verb yap', () => {
    expect(morphology.roots('yapıldın')).toEqual(['yap']);
    expect(morphology.analyse('yapıldın')[0].suffixes.map(({ name }) => name)).toEqual([
      'passive',
      'past',
      'person2sg',
    ]);
  });

  it('gives every root of karın', () => {
    expect(morphology.roots('karın').slice(0, 3).sort()).toEqual(['kar', 'karı', 'karın']);
  });

  it('reads açlar as a nominal, not as the verb aç', () => {
    expect(pieces('açlar')).toBe('aç+lar');
    expect(morphology.analyse('açlar').map(({ rootClass }) => rootClass)).not.toContain('verb');
  });

  it('crosses from noun to verb and back', () => {
    const word = 'çekoslovakyalılaştıramadıklarımızdanmışsınız';
    expect(pieces(word)).toBe('çekoslovakyalı+laş+tır+ama+dık+lar+ımız+dan+mış+sınız');
    expect(morphology.roots(word)).toContain('çekoslovakya');
  });
});

describe('Turkish roots', () => {
  it.each([
    ['softening', 'kitabı:kitap ağacın:ağaç rengi:renk çocuğa:çocuk gidiyor:git kaybeder:kaybet mensubu:mensup'],
    ['vowel drop', 'ağzı:ağız oğlum:oğul şehre:şehir kaybı:kayıp çevrildi:çevir'],
    ['doubling', 'hakkı:hak sırrını:sır tıbbın:tıp'],
    ['front suffixes on loans', 'saati:saat alkolün:alkol harfler:harf'],
    ['the narrowed vowel', 'bekliyor:bekle söylüyor:söyle oynuyor:oyna gelmiyor:gel okuyamıyorum:oku'],
    ['irregular verbs', 'diyor:de diyecek:de diyerek:de yiyip:ye yiyor:ye idi:i imiş:i değildir:değil'],
    ['pronouns', 'bana:ben sana:sen benimle:ben onunla:o bunları:bu kendisine:kendi hepimiz:hep neyin:ne mısın:mi'],
    ['irregular nouns', 'suyu:su camiinde:cami orda:ora bugünkü:bugün'],
    ['compounds', 'cumhurbaşkanına:cumhurbaşkanı cumhurbaşkanları:cumhurbaşkanı ateşböcekleri:ateşböceği'],
    ['derived words in the lexicon', 'çocukluğu:çocukluk gözlükler:gözlük'],
    ['nothing inside a name', "o'neill:o'neill o'neill'in:o'neill kur'an:kur'an kur'an'ı:kur'an"],
    ['circumflexes', 'kârı:kâr kitâbı:kitap'],
    ['apostrophes', "türkiye'nin:türkiye abd'ye:abd zxq'dan:zxq bakanlığı'na:bakanlık 1990'larda:1990 3'üncü:3"],
  ])('undoes %s', (_, pairs) => {
    const expected = pairs.split(' ').map((pair) => pair.split(':'));
    expect(expected.map(([word]) => [word, morphology.bestRoot(word)])).toEqual(expected);
  });

  it.each([
    'kitapler',
    'evda',
    'kitapda',
    'kitabda',
    'kitapı',
    'geldu',
    'bekleyor',
    'gitiyor',
    'evdelerim',
    'xqzw',
    '3g',
  ])('leaves %s as it is', (word) => {
    expect(morphology.analyse(word)).toEqual([]);
    expect(morphology.roots(word)).toEqual([word]);
    expect(morphology.bestRoot(word)).toBe(word);
  });

  it.each([
    ['geldi', 'verb', true],
    ['gelen', 'adjective', false],
    ['gelerek', 'adverb', false],
    ['gelmeden', 'adverb', false],
    ['gelmek', 'noun', false],
    ['evdeydim', 'noun', true],
    ['evdeki', 'adjective', false],
  ])('types %s as %s', (word, wordClass, finite) => {
    expect(morphology.analyse(word)[0]).toMatchObject({ wordClass, finite });
  });

  it('bounds the readings of a word made of repeats', () => {
    const parses = morphology.analyse(`ev${'lerinki'.repeat(13)}`);
    expect(parses[0].root).toBe('ev');
    expect(parses.length).toBeLessThan(5000);
  });

  it('leaves Ukrainian words as they are', () => {
    expect(createMorphology('uk').roots('книжками')).toEqual(['книжками']);
  });
});

describe('generated words', () => {
  /** Adds suffixes by the schoolbook's rules, apart from the analyser's own spelling. */
  function inflect(root: string, suffixes: string[]) {
    let word = root;
    for (const suffix of suffixes) {
      const afterVowel = /[aeıioöuü]$/.test(word);
      for (const letter of suffix.replace(/\(I\)/, afterVowel ? '' : 'I').replace(/\((.)\)/, afterVowel ? '$1' : '')) {
        const vowel = 'aıeiouöü'.indexOf(word.match(/[aeıioöuü]/g)?.at(-1) as string) >> 1;
        const harmonised = { A: 'aeae'[vowel], I: 'ıiuü'[vowel], D: /[fstkçşhp]$/.test(word) ? 't' : 'd' };
        word += harmonised[letter as 'A'] ?? letter;
      }
    }
    return word;
  }
  const slots = (...choices: string[]) => fc.tuple(...choices.map((choice) => fc.constantFrom(...choice.split('|'))));
  const nouns = slots(
    'ev|okul|göz|kapı|masa|ütü|taş|sepet',
    '|lAr',
    '|(I)m|(I)mIz|(I)nIz',
    '|(y)A|DA|DAn|(n)In|(y)lA',
    '|DIr|(y)DI|(y)mIş',
  );
  const verbs = slots(
    'gel|yaz|gör|koş|oku|bekle|çalış|yürü',
    '|mA|(y)AmA|(y)Abil',
    'mIş|mAlI|mAktA',
    '|(y)Im|sIn|sInIz|lAr|(y)DIk|(y)sA',
  );

  it.each([
    ['nouns', nouns],
    ['verbs', verbs],
  ])('finds the root of inflected %s', async (_, generator) => {
    await fc.assert(
      fc.property(generator, ([root, ...suffixes]) => {
        expect(morphology.roots(inflect(root, suffixes))).toContain(root);
      }),
      seeded,
    );
  });

  it('gives the same best root by the fast path, and suffixes that spell the end of the word', async () => {
    const parts = "kar ev al de gel kitab hâl o ı in ler lar da n m mı yor dık ki ' 7 ş e a la t".split(' ');
    const word = fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 6 }).map((chosen) => chosen.join(''));
    await fc.assert(
      fc.property(
        word.filter((text) => !text.startsWith("'")),
        (text) => {
          const parses = morphology.analyse(text);
          expect(morphology.bestRoot(text)).toBe(parses[0]?.root ?? text);
          expect(parses.map(({ cost }) => cost)).toEqual(parses.map(({ cost }) => cost).sort((a, b) => a - b));
          for (const { suffixes } of parses) {
            const ending = suffixes.map((suffix) => suffix.text).join('');
            expect([text, text.replaceAll('â', 'a')].some((spelt) => spelt.replaceAll("'", '').endsWith(ending))).toBe(
              true,
            );
          }
        },
      ),
      { ...seeded, numRuns: 5000 },
    );
  });
});

describe("the user's own roots", () => {
  const own = createMorphology(
    'tr',
    morphologySettings.parse({
      roots: [
        'Zırtapozmetre',
        { root: 'tivitlemek', class: 'verb' },
        { root: 'blorp', softens: true },
        { root: 'zomurun', dropsVowel: true },
        { root: 'zak', doubles: true },
        { root: 'portal', frontSuffixes: true },
        { root: 'gelin', class: 'name' },
      ],
    }),
  );

  it.each([
    ['zırtapozmetrelerden', 'zırtapozmetre'],
    ['tivitliyorlar', 'tivitle'],
    ['blorbu', 'blorp'],
    ['zomurnu', 'zomurun'],
    ['zakkı', 'zak'],
    ['portalleri', 'portal'],
    ['gelin', 'gelin'],
    ['kitabı', 'kitap'],
  ])('reads %s as %s', (word, root) => {
    expect([own.bestRoot(word), own.roots(word)[0]]).toEqual([root, root]);
  });

  it('keeps them out of other analysers', () => {
    expect(morphology.bestRoot('tivitliyorlar')).toBe('tivitliyorlar');
  });

  it('refuses a root that is not one word', () => {
    expect(() => morphologySettings.parse({ roots: ['iki kelime'] })).toThrow(/one word/);
  });
});

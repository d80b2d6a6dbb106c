import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { normalise } from '../../../language/normalise.ts';
import { nameSettings } from '../../../schemas/settings/names.ts';
import { finder, tokenise } from './support.ts';

const { mentions, names } = finder();

describe('names', () => {
  it.each([
    ['Dün Ayşe Zorbatur köye gitti.', ['Ayşe Zorbatur'], 'first-name'],
    ["Ödül Kerem Zorbatur'a verildi.", ['Kerem Zorbatur'], 'first-name'],
    ['Ödül Kerem Zorbatur’un oldu.', ['Kerem Zorbatur'], 'first-name'],
    ['Çek, Zorbatur tarafından imzalandı.', ['Zorbatur'], 'agent'],
    ['Kitabı M. K. Zorbaturoğlu çevirdi.', ['M. K. Zorbaturoğlu'], 'initials'],
    ['Şüpheli Kerem Z. yakalandı.', ['Kerem Z'], 'first-name'],
    ["Sabah Zorbatur Bey'le görüştük.", ['Zorbatur'], 'honorific'],
    ['Köye Kaymakam Yeşil geldi.', ['Yeşil'], 'title'],
    ['Davaya avukatı Zorbatur katıldı.', ['Zorbatur'], 'title'],
    ["Konuk Patrick O'Zorbat'ın kitabıydı.", ["Patrick O'Zorbat"], 'first-name'],
    ['Konuk Jean-Pierre van Zorbat oldu.', ['Jean-Pierre van Zorbat'], 'first-name'],
    ['Alman Hans Zorbatmann yarışı kazandı.', ['Hans Zorbatmann'], 'first-name'],
    ['Takımda Kerem, Zorbatur ve Vurgaç oynadı.', ['Kerem', 'Zorbatur', 'Vurgaç'], 'list'],
    ['Yolun açılacağını söyleyen Zorbatur köye gitti.', ['Zorbatur'], 'speaker-after-verb'],
    ['Zorbatur yolun açılacağını söyledi.', ['Zorbatur'], 'speaker-before-verb'],
    ['"Yol açılacak" dedi Zorbatur.', ['Zorbatur'], 'inverted-clause'],
    ['Zorbatur, yolun açılacağını söyledi.', ['Zorbatur'], 'pattern-1'],
    ['Yolun açılacağını belirten Zorbatur, köye gitti.', ['Zorbatur'], 'pattern-2'],
    ['Vali Zorbatur, yolun açılacağını belirterek ayrıldı.', ['Zorbatur'], 'pattern-3'],
    ['Zorbatur, sözlerini şöyle tamamladı: "Bekliyoruz."', ['Zorbatur'], 'pattern-4'],
  ])('%s', (text, expected, rule) => {
    expect(names(text)).toEqual(expected);
    expect(mentions(text).at(-1).rule).toBe(rule);
  });

  it.each([
    'Kuzeyova Büyükşehir Belediyesi, metro çalışmalarının sürdüğünü açıkladı.',
    'Zorbatur Holding, yeni bir fabrika kuracağını açıkladı.',
    'TZBT, faizlerin düşeceğini açıkladı.',
    'Borsa uzmanları, satışların süreceğini belirtti.',
    'Yetkililer, yolun açılacağını söyledi.',
    'Fransa, kararı tanımayacağını bildirdi.',
    'Zorbatspor, yeni forvetini duyurdu.',
    "Yaralılar Kerem Zorbatur Hastanesi'ne kaldırıldı.",
    'Yangın Zorbatoğlu köyünde çıktı.',
    "Bu kural Soğuk Savaş'tan kaldı.",
    'Umut her zaman vardır.',
  ])('finds nobody in: %s', (text) => expect(names(text)).toEqual([]));

  it('leaves out a firm that is spoken about', () => {
    const text = "Zorbatsan Genel Müdürü Kerem Vurgaç, Zorbatsan'ın ürünlerinin beğenildiğini kaydetti.";
    expect(names(text)).toEqual(['Kerem Vurgaç']);
  });

  it('parts a subject from the object that follows it', () => {
    expect(names("Kerem Zorbatur ile Ayşe Vurgaç geldi. Kerem Zorbatur Vurgaç'a baktı.").slice(2)).toEqual([
      'Kerem Zorbatur',
      'Vurgaç',
    ]);
  });
});

describe('roles', () => {
  it.each([
    ['Dün Enerji ve Tabii Kaynaklar Bakanı Kerem Zorbatur geldi.', 'Enerji ve Tabii Kaynaklar Bakanı'],
    ['Toplantıda Ticaret Odası (KTO) Başkanı Prof. Dr. Kerem Zorbatur vardı.', 'Ticaret Odası (KTO) Başkanı Prof. Dr.'],
    ['Sağlık Bakanı Sayın Kerem Zorbatur geldi.', 'Sağlık Bakanı'],
    ['Maçı eski teknik direktör Kerem Zorbatur izledi.', 'eski teknik direktör'],
    ["Ankara'da Vali Kerem Zorbatur karşılandı.", 'Vali'],
    ['Sonra balıkçı kooperatifi başkanı Kerem Zorbatur geldi.', 'balıkçı kooperatifi başkanı'],
    ["Golü Kuzeyspor'un kaptanı Kerem Zorbatur attı.", "Kuzeyspor'un kaptanı"],
    ['Törene eşi Kerem Zorbatur katıldı.', ''],
  ])('%s', (text, role) => expect(mentions(text)).toMatchObject([{ name: 'Kerem Zorbatur', role }]));
});

describe('linking', () => {
  const persons = (text) => mentions(text).map((mention) => mention.person);

  it('gives a surname, a first name and initials the fullest name, before or after it', () => {
    const text =
      "Zorbatur köye gitti.\nVali Ali Kerem ZORBATUR karşılandı. Sonra A. Zorbatur ile Ali'nin sesi duyuldu.";
    expect(persons(text)).toEqual(Array(4).fill('Ali Kerem Zorbatur'));
  });

  it('chooses among namesakes by title, and else the last one named', () => {
    const text = 'Vali Kerem Zorbatur geldi. Ayşe Zorbatur da geldi. Zorbatur oturdu. Sonra Vali Zorbatur kalktı.';
    expect(persons(text)).toEqual(['Kerem Zorbatur', 'Ayşe Zorbatur', 'Ayşe Zorbatur', 'Kerem Zorbatur']);
  });

  it('does not give an office to a namesake who holds none', () => {
    expect(persons('Ayşe Zorbatur geldi. Vali Zorbatur da geldi. Sonra Zorbatur, işin bittiğini söyledi.')).toEqual([
      'Ayşe Zorbatur',
      'Zorbatur',
      'Zorbatur',
    ]);
  });

  it('does not hand a surname over to a relative', () => {
    expect(persons('Kerem Zorbatur, eşi Ayşe Zorbatur ile geldi. Zorbatur oturdu.').at(-1)).toBe('Kerem Zorbatur');
  });

  it('knows an everyday word for a surname only in the article that shows it is one', () => {
    expect(names("Ayşe Yeşil geldi. Herkes Yeşil'i bekliyordu.")).toEqual(['Ayşe Yeşil', 'Yeşil']);
    expect(names('Yeşil en sevdiğim renktir.')).toEqual([]);
  });
});

describe('who said what', () => {
  it.each([
    ['Kerem Zorbatur, "Yıl zor geçti. Yine de umutluyuz" dedi.', 'de', 'Yıl zor geçti. Yine de umutluyuz'],
    ['Kerem Zorbatur, “Yol açılacak!” diye konuştu.', 'konuş', 'Yol açılacak!'],
    ["Kerem Zorbatur, ''Yol açılacak'' ifadelerini kullandı.", 'ifadelerini kullan', 'Yol açılacak'],
    ['"Yol açılacak" diyen Kerem Zorbatur, köye gitti.', 'de', 'Yol açılacak'],
    ['Kerem Zorbatur, şunları söyledi:\n"Yol açılacak. Bekleyin."', 'söyle', 'Yol açılacak. Bekleyin.'],
    ['Kerem Zorbatur, işin sürdüğünü belirterek, "Az kaldı" dedi.', 'de', 'Az kaldı'],
    ['Kerem Zorbatur, suyun önemli olduğunun altını çizdi.', 'altını çiz', ''],
    ['Kerem Zorbatur, yolun açılacağını bildirdi.', 'bildir', ''],
    ["Kerem Zorbatur'un avukatı, yolun açılacağını söyledi.", '', ''],
    ['Bakanlık, Kerem Zorbatur hakkında dava açıldığını bildirdi.', '', ''],
    ['Muhtar, "Kerem Zorbatur, köye gelmedi" dedi.', '', ''],
    ['Kerem Zorbatur, yolun açılacağını söylemedi.', '', ''],
  ])('%s', (text, verb, quotation) => {
    expect(mentions(text)).toMatchObject([{ verb, quotation }]);
    expect(mentions(normalise(text, 'tr'))).toMatchObject([{ verb, quotation }]);
  });

  it('gives a verb one speaker', () => {
    const verbs = (text) => mentions(text).map((mention) => mention.verb);
    expect(verbs('Kerem Zorbatur, köye giderken, Ayşe Vurgaç da "Kal" dedi.')).toEqual(['', 'de']);
    expect(verbs('Ayşe Vurgaç ile görüşen Kerem Zorbatur, yolun açılacağını söyledi.')).toEqual(['', 'söyle']);
    expect(verbs('Kerem Zorbatur, Ayşe Vurgaç, Ali Zorbatgil ve ekibinin geleceğini söyledi.')).toEqual([
      'söyle',
      '',
      '',
    ]);
  });
});

describe('settings', () => {
  it.each([
    [{ titles: ['Çeribaşı'] }, 'Köye Çeribaşı Vurgaç geldi.', 'Vurgaç'],
    [{ titles: ['Vet.'] }, 'Köye Vet. Yeşil geldi.', 'Yeşil'],
    [{ firstNames: ['VURGAÇ'] }, 'Köye Vurgaç Yeşil geldi.', 'Vurgaç Yeşil'],
    [{ people: ['Kara  Şimşek Bankası'] }, 'Köye Kara Şimşek Bankası geldi.', 'Kara Şimşek Bankası'],
    [{ people: ['dağ'] }, "Ödül Dağ'a verildi.", 'Dağ'],
    [{ verbs: ['Fısıldamak'] }, 'Vurgaç, yolun açılacağını fısıldadı.', 'Vurgaç'],
    [{ patterns: [{ rule: 'scorer', pattern: 'golü atan NAME' }] }, 'İlk golü atan Vurgaç sevindi.', 'Vurgaç'],
    [
      { patterns: [{ rule: 'age', pattern: 'yaşındaki ... NAME ( 19|20 )' }] },
      'O yaşındaki bir genç olan Vurgaç (19) geldi.',
      'Vurgaç',
    ],
    [{ patterns: [{ rule: 'signed', pattern: 'NAME imzalı' }] }, 'Kapıda Vurgaç imzalı bir not vardı.', 'Vurgaç'],
  ])('%j adds a person', (settings, text, name) => {
    expect(names(text)).not.toContain(name);
    expect(finder(settings).names(text)).toEqual([name]);
  });

  it('takes a name away', () => {
    const text = 'Kerem Zorbatur ile Vurgaçoğlu bu yıl çok sattı.';
    expect(names(text)).toHaveLength(2);
    expect(finder({ notPeople: ['Kerem Zorbatur', 'Vurgaçoğlu'] }).names(text)).toEqual([]);
  });

  it.each([
    ['dedi', /NAME exactly once/],
    ['NAME ve NAME', /NAME exactly once/],
    ['NAME VERB5', /"VERB5" has no meaning/],
    ['NAME dedi.', /"dedi." has no meaning/],
    ['... NAME TITLE?', /not optional/],
  ])('refuses the pattern %s', (pattern, message) => {
    expect(nameSettings.safeParse({ patterns: [{ rule: 'own', pattern }] }).error.issues[0].message).toMatch(message);
  });
});

describe('any text', () => {
  const pieces =
    `Kerem|Zorbatur|ZORBATUR|Zorbatur'un|Vali|Bakanı|Prof.|A.|Bey|Bankası|van|de|ve|dedi|diyen|belirterek|şöyle|dile getirdi|tarafından|Ankara'da|Ke\u00adrem|I\u0307pek|O'Zorbat|3|𝐀|,|.|:|"|'|(|)|-|\n`.split(
      '|',
    );
  const texts = fc
    .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(' ', ' ', ' ', '')), { maxLength: 30, size: 'max' })
    .map((parts) => parts.flat().join(''));

  it.each(['news', 'local-grammar', 'capitalisation'])(
    '%s gives ordered spans that start at words, whatever came before',
    async (method) => {
      const used = finder({}, method);
      await fc.assert(
        fc.property(texts, (text) => {
          const { starts, sentences } = tokenise(text);
          let previous = 0;
          for (const { start, end, sentence, quotation, role, person } of used.mentions(text)) {
            expect(start >= previous && end > start && end <= text.length).toBe(true);
            expect(Array.from(starts)).toContain(start);
            expect(start >= sentences[sentence].start && start < sentences[sentence].end).toBe(true);
            expect(text.includes(quotation) && text.includes(role) && person !== '').toBe(true);
            previous = end;
          }
        }),
        { seed: 8, numRuns: 1500 },
      );
      for (const text of await fc.sample(texts, { seed: 9, numRuns: 10 }))
        expect(used.mentions(text)).toEqual(finder({}, method).mentions(text));
    },
  );
});

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dateAt, findDate, parseDate } from '../../schemas/dates.ts';

describe('parseDate', () => {
  test.each([
    ['25 Mayıs 2013', '2013-05-25T00:00:00+03:00'],
    ['Mayıs 19, 2025 06:29', '2025-05-19T06:29:00+03:00'],
    ['08 EKİM 2013', '2013-10-08T00:00:00+03:00'],
    ['08 EKİM 2013'.normalize('NFD'), '2013-10-08T00:00:00+03:00'],
    ['3 ARALIK 2012', '2012-12-03T00:00:00+02:00'],
    ['14 subat 2020', '2020-02-14T00:00:00+03:00'],
    ['25/05/2013', '2013-05-25T00:00:00+03:00'],
    ['05.03.2013', '2013-03-05T00:00:00+02:00'],
    ['5.3.13 13.18', '2013-03-05T13:18:00+02:00'],
    ['15 Ağustos 2013, Perşembe', '2013-08-15T00:00:00+03:00'],
    ['18 Mart 2025 Salı 15:47', '2025-03-18T15:47:00+03:00'],
    ['Cumartesi, 2 Ocak 2021 saat 9:05', '2021-01-02T09:05:00+03:00'],
    ['16.04.2025 - 13:18', '2025-04-16T13:18:00+03:00'],
    ['16.04.2025-13:18', '2025-04-16T13:18:00+03:00'],
    ['13:18, 16 Nis 2025', '2025-04-16T13:18:00+03:00'],
    ['16.04.2025 1:18 ÖS', '2025-04-16T13:18:00+03:00'],
    ['April 16th, 2025 at 12:05 a.m. EDT', '2025-04-16T00:05:00-04:00'],
    ['Apr 16, 2025 13:18 PM', '2025-04-16T13:18:00+03:00'],
    ['25-May-13', '2013-05-25T00:00:00+03:00'],
    ['24 серпня 2021 р., 10:00', '2021-08-24T10:00:00+03:00'],
    ['2013-10-09 03:45:47', '2013-10-09T03:45:47+03:00'],
    ['2024-05-03T15:47:42.389000+00:00', '2024-05-03T15:47:42+00:00'],
    ['2024-09-04T16:20:35+0530', '2024-09-04T16:20:35+05:30'],
    ['2024-09-04T23:30Z', '2024-09-04T23:30:00+00:00'],
    ['20240904T162035Z', '2024-09-04T16:20:35+00:00'],
    ['20240904', '2024-09-04T00:00:00+03:00'],
    ['Sat, 25 May 2013 10:00:00 GMT', '2013-05-25T10:00:00+00:00'],
    ['Sat May 25 2013 10:00:00 GMT+0300 (Eastern European Summer Time)', '2013-05-25T10:00:00+03:00'],
    ['Sat May 25 10:00:00 +0000 2013', '2013-05-25T10:00:00+00:00'],
    ['Sat May  4 10:00:00 2013', '2013-05-04T10:00:00+03:00'],
  ])('reads %s', (text, iso) => expect(parseDate(text)).toBe(iso));

  test.each(['', 'dün', '31.02.2013', '2013-13-01', '0001-01-01', '25.05.2013 25:00', '1.2.3', '25 Mayıs 2013 idi'])(
    'refuses %j',
    (text) => expect(parseDate(text)).toBeNull(),
  );

  test('puts the month first when told to, or when nothing else is a date', () => {
    expect(parseDate('05/03/2020', { order: 'mdy' })).toBe('2020-05-03T00:00:00+03:00');
    expect(parseDate('5/25/2020')).toBe('2020-05-25T00:00:00+03:00');
    expect(parseDate('5/25/2020', { order: 'dmy' })).toBeNull();
  });

  test('follows the clock changes of the zone', () => {
    expect(parseDate('2015-11-07 12:00')).toBe('2015-11-07T12:00:00+03:00');
    expect(parseDate('2015-11-08 12:00')).toBe('2015-11-08T12:00:00+02:00');
    expect(parseDate('2021-01-10', { zone: 'Europe/Kyiv' })).toBe('2021-01-10T00:00:00+02:00');
  });

  const instants = fc.integer({ min: 0, max: 2 ** 31 }).map((seconds) => seconds * 1000);

  test('reads back what Intl and Date write, in three languages', async () => {
    const spellings = [
      ...['tr', 'uk', 'en-US', 'en-GB'].map((locale) => {
        const format = new Intl.DateTimeFormat(locale, { dateStyle: 'full', timeStyle: 'medium', timeZone: 'UTC' });
        return (instant: number) => format.format(instant);
      }),
      (instant: number) => new Date(instant).toUTCString(),
      (instant: number) => dateAt(instant),
    ];
    const property = fc.property(instants, fc.constantFrom(...spellings), (instant, spell) => {
      expect(Date.parse(parseDate(spell(instant), { zone: 'UTC' }) ?? ''), spell(instant)).toBe(instant);
    });
    await fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  test('gives a valid date or null for any text', async () => {
    const pieces = fc.constantFrom(...'1|12|31|2013|99|.|/|-|:| |, |T|Z|+|Mayıs|pm|İ|salı|0'.split('|'));
    const property = fc.property(fc.string({ unit: pieces, maxLength: 14 }), (text) => {
      const found = findDate(text);
      if (found) expect(parseDate(found.iso)).toBe(found.iso);
      if (found) expect(Date.parse(found.iso)).not.toBeNaN();
    });
    await fc.assert(property, { seed: 2, numRuns: 5000 });
  });
});

test('findDate takes the first date of a text, and no time from the next', () => {
  expect(findDate('YAYIN: 05.04.2025 - 06.04.2025 10:00')).toMatchObject({
    iso: '2025-04-05T00:00:00+03:00',
    hasTime: false,
    start: 7,
    end: 17,
  });
});

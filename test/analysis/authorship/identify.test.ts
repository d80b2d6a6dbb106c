import { describe, expect, it } from 'vitest';
import { identify, identifySchema } from '../../../analysis/authorship/identify.ts';
import { authorMap, authorProfile, planeOf } from '../../../analysis/authorship/profile.ts';
import { scopeSchema } from '../../../analysis/authorship/snapshot.ts';
import { buildProfiles } from '../../../pipelines/profiles.ts';
import { openCorpus } from '../../support/corpus.ts';
import { articlesBy, habitsOf, textBy } from './writers.ts';

const articles = articlesBy(4, 30);
const { store, remove } = await openCorpus(articles);
await buildProfiles(store, { scope: scopeSchema.parse({}) });
const ask = (text: string, options = {}) => identify(store, identifySchema.parse({ text, ...options }));

describe('identify', () => {
  it('ranks the candidates by probabilities that add up to one', async () => {
    const { author, candidates, note } = await ask(textBy(1, 100));
    expect([author, candidates[0].author]).toEqual(['Kalem İki', 'Kalem İki']);
    expect(candidates.reduce((total, { score }) => total + score, 0)).toBeCloseTo(1);
    expect(note).toContain('not proof');
  });

  it.each([
    ['none of these', textBy(7, 100)],
    ['too short', textBy(1, 100, 39)],
    ['too short', ''],
  ])('answers "%s" and still ranks', async (verdict, text) => {
    const answer = await ask(text, { explain: true });
    expect(answer).toMatchObject({ author: null, verdict });
    expect(answer.candidates).toHaveLength(4);
  });

  it('verifies a byline, named in any case', async () => {
    const verdict = async (text: string) => (await ask(text, { claimed: 'KALEM  ÜÇ' })).claim.verdict;
    expect(await verdict(textBy(2, 100))).toBe('supported');
    expect(await verdict(textBy(0, 100))).toBe('contradicted');
    expect(await verdict(textBy(0, 100, 20))).toBe('undecided');
  });

  it("points at the writer's habits, at their places in the text as given", async () => {
    const link = '<a class="a b c d e f g h i j" href="x">';
    const text = `<p>  😀 &amp; ${textBy(1, 100)}</p>\r\n\r\n<p>${link}${textBy(1, 101)}</a></p>`;
    const { evidence } = await ask(text, { explain: true });
    const spelt = ({ start, end }) => text.slice(start, end).toLocaleLowerCase('tr');
    const words = `${textBy(1, 100)} ${textBy(1, 101)}`.toLocaleLowerCase('tr').match(/\p{L}+/gu);
    expect(evidence.words.map(spelt)).toEqual(words);
    const habitual = evidence.features.filter(({ spans }) =>
      habitsOf(1).some((habit) => spelt(spans[0]).includes(habit)),
    );
    expect(habitual.length).toBeGreaterThanOrEqual(6);
    for (const { example } of habitual) {
      expect(articles.find(({ id }) => id === example.id)).toMatchObject({
        author: 'Kalem İki',
        text: expect.stringContaining(example.text),
      });
    }
  });

  it("gives every method's answer, and a method's working", async () => {
    const { methods, tables } = await ask(textBy(3, 100), { method: 'delta', compare: true, tables: true });
    expect(methods).toHaveLength(6);
    expect(tables[0].columns.slice(0, 3)).toEqual(['word', '(text)', 'Kalem Dört']);
  });

  it.each([
    [{ method: 'svm' }, 'Choose from ensemble'],
    [{ method: 'delta', variant: 'eder' }, 'Choose from cosine, burrows'],
    [{ claimed: 'Dört' }, 'Did you mean Kalem Dört?'],
    [{ claimed: 'Kalem Bir', method: 'delta' }, 'Only the default method'],
    [{ version: 9 }, 'no profile version 9'],
  ])('refuses %j', (options, message) => expect(ask('a', options)).rejects.toThrow(message));
});

describe('profiles', () => {
  it('show statistics, phrases, neighbours and drift', async () => {
    const { statistics, phrases, nearest, drift, rules } = await authorProfile(store, {
      author: 'kalem bir',
      rules: 3,
    });
    expect(statistics).toMatchObject({ articles: 30, words: 6000, wordsPerArticle: 200, wordLength: 6 });
    expect(statistics.wordsPerMark).toMatchObject({
      'full stops': expect.closeTo(statistics.sentenceLength),
      commas: null,
    });
    expect(habitsOf(0)).toEqual(expect.arrayContaining(phrases.filter(({ n }) => n === 1).map(({ phrase }) => phrase)));
    expect(nearest).toHaveLength(3);
    expect(drift.map(({ period, articles }) => `${period} ${articles}`)).toEqual(['2020 12', '2021 12', '2022 6']);
    expect(Math.min(...drift.map(({ similarity }) => similarity))).toBeGreaterThan(nearest[0].similarity);
    expect(rules.rows).toHaveLength(3);
  });

  it('are SQL views too', async () => {
    const { authors, similarities } = await authorMap(store, {});
    const pair = { first: authors[0].author, second: authors[2].author };
    expect(
      await store.rows(
        'SELECT similarity FROM author_similarities WHERE author = {first:String} AND other = {second:String}',
        pair,
      ),
    ).toEqual([{ similarity: similarities[2][0] }]);
    expect(await store.rows('SELECT DISTINCT articles, words FROM author_profiles')).toEqual([
      { articles: 30, words: 6000 },
    ]);
    expect(await store.rows('SELECT count() AS phrases FROM author_phrases WHERE n = 1')).toEqual([{ phrases: 40 }]);
  });

  it('are mapped so that distances in a plane are kept', () => {
    const angles = [0, 0.5, 2, 4];
    const [xs, ys] = planeOf(angles.map((one) => angles.map((other) => Math.cos(one - other))));
    expect(Math.hypot(xs[0] - xs[2], ys[0] - ys[2])).toBeCloseTo(2 * Math.sin(1));
  });

  it('never quote a removed article', async () => {
    await remove(articles.filter(({ author }) => author === 'Kalem İki').map(({ id }) => id));
    const { evidence } = await ask(textBy(1, 100), { explain: true });
    expect(evidence.features.map(({ example }) => example)).toEqual(Array(8).fill(null));
  });
});

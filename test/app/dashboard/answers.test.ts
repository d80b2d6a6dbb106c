import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, it } from 'vitest';
import { Answers } from '../../../app/dashboard/answers.ts';
import { watch, watchable } from '../../../app/dashboard/statements.ts';
import { BusyError } from '../../../app/service/reader.ts';
import { openCorpus } from '../../support/corpus.ts';

const corpus = await openCorpus([{ id: 'first', text: 'Çay bitti.' }]);
const store = watchable(corpus.store);
const stopping = new AbortController();
const newAnswers = (limits = {}) =>
  new Answers(store, { ...corpus.context.settings.service, ...limits }, stopping.signal);
afterAll(() => stopping.abort());

const COUNT = 'SELECT count() AS articles FROM articles';
const articlesIn = ({ json }) => JSON.parse(`{${json}}`).value[0].articles;
const soon = (read) => expect.poll(read, { timeout: 30_000 });

/** A question that counts its computations, which wait for `gate`. */
function counting(key: string, heavy = false) {
  const question = {
    key,
    heavy,
    follows: 'corpus' as const,
    computed: 0,
    gate: Promise.resolve(),
    async compute() {
      question.computed++;
      await question.gate;
      return store.rows(COUNT);
    },
  };
  return question;
}

/** Holds the question's computations until the returned function is called. */
function gated(question) {
  let open = () => {};
  question.gate = new Promise((resolve) => (open = resolve));
  return open;
}

describe('shared answers', () => {
  it('computes once for many callers, and again only when the corpus has changed', async () => {
    const [answers, question] = [newAnswers(), counting('shared')];
    const [before] = await Promise.all(Array.from({ length: 10 }, () => answers.current(question)));
    await answers.current(question);
    expect(question.computed).toBe(1);
    await corpus.ingest([{ id: 'second', text: 'Yine çay.' }]);
    expect(articlesIn(await answers.current(question))).toBe(articlesIn(before) + 1);
  });

  it('gives the older answer, marked as such, while the new one is computed', async () => {
    const [answers, question] = [newAnswers(), counting('older')];
    const before = articlesIn(await answers.current(question));
    const open = gated(question);
    await corpus.ingest([{ id: 'third', text: 'Kahve var.' }]);
    await soon(async () => (await answers.atOnce(question)).current).toBe(false);
    expect(articlesIn(await answers.atOnce(question))).toBe(before);
    open();
    await soon(async () => articlesIn(await answers.atOnce(question))).toBe(before + 1);
    expect(question.computed).toBe(2);
  });

  it('does not hold a page while a first answer is counted, and counts it once', async () => {
    const [answers, question] = [newAnswers(), counting('slow', true)];
    const open = gated(question);
    expect([await answers.atOnce(question), await answers.atOnce(question)]).toEqual([undefined, undefined]);
    const exact = answers.current(question);
    open();
    await soon(() => answers.atOnce(question)).toMatchObject(await exact);
    expect(question.computed).toBe(1);
  });

  it('tells a page of a failure that came between two of its requests', async () => {
    const [answers, question] = [newAnswers(), counting('failing')];
    const open = gated(question);
    question.gate = question.gate.then(() => Promise.reject(new Error('too large')));
    await answers.atOnce(question);
    open();
    await expect(answers.atOnce(question)).rejects.toThrow('too large');
    expect(question.computed).toBe(1);
  });

  it('does not count for a page that was left while its question waited', async () => {
    const answers = newAnswers();
    const [first, second, left] = ['first', 'second', 'left'].map((key) => counting(key, true));
    const gates = [first, second].map(gated);
    await Promise.all([first, second].map((question) => answers.atOnce(question)));
    await answers.atOnce(left);
    await sleep(5500);
    for (const open of gates) open();
    await answers.current(counting('later', true));
    expect(left.computed).toBe(0);
  });

  it('keeps a turn free while a page waits for what is being prepared', async () => {
    const [answers, prepared] = [newAnswers(), counting('prepared', true)];
    const open = gated(prepared);
    const preparing = answers.current(prepared);
    await soon(() => prepared.computed).toBe(1);
    await answers.atOnce(prepared);
    const other = counting('other', true);
    await soon(() => answers.atOnce(other)).toBeDefined();
    open();
    await preparing;
  });

  it('gives a heavy question longer than a reader has', async () => {
    const question = { ...counting('long', true), compute: () => store.rows('SELECT sleep(1.5) AS articles') };
    expect(articlesIn(await newAnswers({ querySeconds: 1 }).current(question))).toBe(0);
  });

  it('keeps a heavy answer with its SQL across a restart', async () => {
    const question = counting('heavy', true);
    await newAnswers().current(question);
    const { json } = await newAnswers().current(question);
    expect([question.computed, JSON.parse(`{${json}}`).sql]).toEqual([1, [COUNT]]);
  });

  it("holds a question to the readers' time limit", async () => {
    const endless = () => store.rows('SELECT sum(sipHash64(number)) FROM system.numbers');
    await expect(newAnswers({ querySeconds: 1 }).unshared(endless)).rejects.toThrow(/Timeout exceeded/);
  });

  it('refuses more than it can serve soon', async () => {
    const answers = newAnswers();
    expect(() => Array.from({ length: 300 }, () => answers.unshared(async () => 0))).toThrow(BusyError);
  });
});

it('spells out bound values so that the shown statement gives the same rows', async () => {
  const values = { text: "it's \\ {n:UInt8} $&", list: ["a'b"], none: [], day: '1950-05-14', n: 3 };
  const { value, sql } = await watch({}, () =>
    store.rows(
      `SELECT {text:String} AS text, {list:Array(String)} AS list, {none:Array(String)} AS none,
         toYear({day:Date32}) AS year, {n:UInt8} AS n`,
      values,
    ),
  );
  expect(value).toMatchObject([{ text: values.text, year: 1950 }]);
  expect(await store.rows(sql[0])).toEqual(value);
});

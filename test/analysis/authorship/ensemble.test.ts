import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fitChoices } from '../../../analysis/authorship/ensemble/choice.ts';
import { weighEvidence } from '../../../analysis/authorship/ensemble/evidence.ts';
import { piecesOf } from '../../../analysis/authorship/ensemble/features.ts';
import { read as readSample, scoresOf, together } from '../../../analysis/authorship/ensemble/stack.ts';
import { margins, trainSvm } from '../../../analysis/authorship/ensemble/svm.ts';
import { trainEnsemble } from '../../../analysis/authorship/ensemble/training.ts';
import { encoderOf } from '../../../analysis/authorship/ensemble/vocabulary.ts';
import { GroupCounter } from '../../../analysis/authorship/key-index.ts';
import { ensemble } from '../../../analysis/authorship/methods/ensemble.ts';
import { mean, range, ranking, sum } from '../../../analysis/authorship/numbers.ts';
import { readColumns } from '../../../app/demo/columns.ts';
import { articlesBy, habitsOf, learnFrom, PEN_NAMES, textBy } from './writers.ts';

function train(texts: { author: string; text: string }[]) {
  const { corpus, authors, read } = learnFrom(texts);
  const model = ensemble.learner.train(corpus);
  const attribute = ensemble.load(model, authors);
  return { model, authors, read, ask: (text: string) => attribute(read(text), 'calibrated') };
}

it('counts groups as a Map of Sets does', async () => {
  const property = fc.property(fc.array(fc.array(fc.integer(), { maxLength: 900, size: 'max' })), (groups) => {
    const counter = new GroupCounter();
    const expected = new Map();
    groups.forEach((keys, group) => {
      for (const key of [...keys, ...keys, 0]) {
        counter.add(key, group);
        expected.set(key, (expected.get(key) ?? new Set()).add(group));
      }
    });
    expect([...counter.index.keys()]).toEqual([...expected.keys()]);
    expect([...counter.counts.subarray(0, expected.size)]).toEqual([...expected.values()].map(({ size }) => size));
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

it('fits the log-odds that the choices show', () => {
  const choices = [0, 0, 0, 1].map((chosen) => ({ inputs: Float32Array.of(1, 0), chosen, weight: 1 }));
  expect(fitChoices(choices, 2, { weights: [0], strength: 1e-9 }).weights[0]).toBeCloseTo(Math.log(3), 2);
});

it('trains every machine when each sample meets only one team of them', () => {
  const sampleOf = (author: number, at: number) => ({
    rows: Int32Array.of(author, 9 + (at % 3)),
    wordFeatures: [],
    words: 2,
  });
  const svm = trainSvm(
    range(9).map((author) => range(12).map((at) => sampleOf(author, at))),
    12,
    3,
  );
  expect(range(9).map((author) => ranking(margins(svm, sampleOf(author, 0), 9))[0])).toEqual(range(9));
});

describe('writers who differ only in words too rare for the vocabulary', () => {
  // Every third writer has the same length of sentence.
  const writers = range(20).map((at) => 3 * at);
  const texts = writers.flatMap((writer, at) =>
    range(6).map((seed) => ({ author: `Kalem ${at}`, text: textBy(writer, seed) })),
  );
  const { corpus, authors, read } = learnFrom(texts);
  const model = trainEnsemble(corpus, 20);

  it('are told apart', () => {
    const attribute = ensemble.load(model, authors);
    const guesses = range(20).map((at) => ranking(attribute(read(textBy(writers[at], 100 + at)), '').scores)[0]);
    expect(guesses).toEqual(range(20));
  });

  it('have those words shown as the evidence', () => {
    const text = read(textBy(3, 100));
    const [{ spans }] = weighEvidence(model, text, 1).features;
    expect(habitsOf(3)).toContain(text.forms[spans[0][0]].word);
  });
});

describe('the default method', () => {
  const { model, ask, read } = train(articlesBy(6, 12));

  it('names known writers and refuses strangers', () => {
    const known = range(30).map((at) => ({ writer: at % 6, ...ask(textBy(at % 6, 100 + at)) }));
    expect(known.filter(({ writer, scores, refusal }) => scores[writer] > 0.9 && !refusal).length).toBeGreaterThan(26);
    expect(range(30).filter((at) => ask(textBy(6 + (at % 3), at)).refusal === 'none of these').length).toBeGreaterThan(
      26,
    );
  });

  it('refuses text in another script', () => {
    expect(ask('Сьогодні в місті тепло, і люди гуляють парком до вечора. '.repeat(9)).refusal).toBe('none of these');
  });

  it("lays the whole of an author's score back on the words", () => {
    const text = read(textBy(2, 100, 300));
    const samples = piecesOf(text).map(encoderOf(model.vocabulary).encode);
    const score = scoresOf(model.stack, together(samples.map((sample) => readSample(model, sample))))[2];
    expect(sum(weighEvidence(model, text, 2).words) / 3 + model.stack.biases[2]).toBeCloseTo(score, 3);
  });

  it('claims no certainty, and reports no accuracy, where the signatures are random', () => {
    const chance = train(range(80).map((at) => ({ author: PEN_NAMES[at % 4], text: textBy(0, at) })));
    const { texts, correct } = chance.model.heldBack.stretches;
    expect(correct / texts).toBeLessThan(0.45);
    expect(mean(range(20).map((at) => Math.max(...chance.ask(textBy(0, 100 + at)).scores)))).toBeLessThan(0.5);
  });

  it('is not misled by a byline and a sign-off that every training text has', () => {
    const signed = (text: string, writer: number) => `${PEN_NAMES[writer]}\n${text}\nHoşça kalın ${'abc'[writer]}.`;
    const model = train(
      articlesBy(3, 12).map(({ id, author, text }) => ({ author, text: signed(text, Number(id[0])) })),
    );
    expect(model.ask(signed(textBy(1, 100), 0)).scores).toEqual(model.ask(signed(textBy(1, 100), 2)).scores);
  });

  it('learns from one text an author', () => {
    const { ask } = train(range(3).map((writer) => ({ author: PEN_NAMES[writer], text: textBy(writer, 0, 320) })));
    const { scores, stranger } = ask(textBy(1, 100));
    expect(scores[1]).toBeGreaterThan(0.5);
    expect(stranger).toBeLessThan(1);
  });

  it("attributes the demo newspaper's later columns", () => {
    const columns = readColumns().map(({ columnist, text }) => ({ author: columnist.name, text }));
    const { ask, authors } = train(columns.slice(0, 35));
    const right = columns.slice(35).filter(({ author, text }) => ask(text).scores[authors.indexOf(author)] > 0.5);
    expect(right.length).toBeGreaterThanOrEqual(14);
  });
});

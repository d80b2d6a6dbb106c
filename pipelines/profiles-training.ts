/** The computing half of a profile build. It touches no store, so the service runs it in a process of its own. */

import { prepareCorpus, type Screen } from '../analysis/authorship/corpus.ts';
import { type Description, describeAuthors, totalsLearner } from '../analysis/authorship/description.ts';
import type { Ensemble } from '../analysis/authorship/ensemble/training.ts';
import type { Learner } from '../analysis/authorship/method.ts';
import { delta } from '../analysis/authorship/methods/delta.ts';
import { ensemble } from '../analysis/authorship/methods/ensemble.ts';
import { METHODS } from '../analysis/authorship/methods.ts';
import { ngramLearner } from '../analysis/authorship/ngram-lists.ts';
import { digestOf, packPart, unpackPart } from '../analysis/authorship/parts.ts';
import { createAnalyser } from '../analysis/authorship/prose.ts';
import type { ArticleRef, Fetched } from '../analysis/authorship/snapshot.ts';
import type { Recipe } from '../schemas/recipe.ts';

const LEARNERS: Learner<unknown>[] = [...new Set(METHODS.map(({ learner }) => learner)), totalsLearner];

/** The parts that every version has. */
export const PARTS = ['boilerplate', 'sketches', ...LEARNERS.map(({ part }) => part)];

export interface TrainingJob {
  recipe: Recipe;
  articles: Fetched<ArticleRef>[];
  /** The version to add the articles to, with its packed parts. */
  earlier?: { authors: string[]; parts: Record<string, string> };
}

export interface Trained {
  descriptions: Description[];
  parts: Record<string, string>;
  digest: string;
  heldBack: Ensemble['heldBack'];
  /** The revisions among `articles` that the models took in. */
  used: number[];
  /** Tags that were worked out for this job. */
  tags: { revision: number; tags: string }[];
}

export async function trainProfiles({ recipe, articles, earlier }: TrainingJob): Promise<Trained> {
  const untagged = articles.filter(({ tags }) => tags === undefined);
  const screen: Screen | undefined = earlier && {
    authors: earlier.authors,
    boilerplate: await unpackPart(earlier.parts.boilerplate),
    sketches: await unpackPart(earlier.parts.sketches),
  };
  const analyser = createAnalyser(recipe.language, recipe.morphology);
  const { authors, corpus, used, boilerplate, sketches } = prepareCorpus(articles, analyser, screen);

  const models: Record<string, unknown> = { boilerplate, sketches };
  for (const { part, train, extend } of LEARNERS) {
    models[part] = earlier ? extend(await unpackPart(earlier.parts[part]), corpus) : train(corpus);
  }
  const modelOf = <Model>({ part }: Learner<Model>): Model => models[part] as Model;
  return {
    descriptions: describeAuthors(authors, modelOf(totalsLearner), modelOf(ngramLearner), modelOf(delta.learner)),
    parts: Object.fromEntries(PARTS.map((part) => [part, packPart(models[part])])),
    digest: digestOf([authors, models]),
    heldBack: modelOf(ensemble.learner).heldBack,
    used: used.map(({ revision }) => revision),
    tags: untagged.flatMap(({ revision, tags }) => (tags ? [{ revision, tags }] : [])),
  };
}

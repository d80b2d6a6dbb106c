import { createCorrector } from '../language/corrections.ts';
import { createPersonFinder } from '../language/names/person-finder.ts';
import { createTokeniser } from '../language/tokeniser.ts';
import type { TokenisedText } from '../language/tokens.ts';
import { MAX_WORD_LENGTH } from '../schemas/article.ts';
import type { Mention } from '../schemas/mention.ts';
import type { AnalysedArticle, NormalisedArticle } from '../schemas/messages.ts';
import type { Recipe } from '../schemas/recipe.ts';
import { fingerprintOf } from '../schemas/recipe.ts';
import { encodeArticle } from './log/article-row.ts';
import { RowWriter } from './log/row-writer.ts';
import { articleNormaliser } from './normalise.ts';
import type { StageFunction } from './stage.ts';
import { eachArticle } from './stage.ts';

interface SplitArticle extends NormalisedArticle {
  tokenised: TokenisedText;
  mentions: Mention[];
}

/** The second stage: sentences, words, roots and person names. Run twice, it gives the same message. */
export function sentencesStage(recipe: Recipe): StageFunction<NormalisedArticle, AnalysedArticle> {
  const tokenise = createTokeniser(recipe.language, recipe.morphology);
  const correct = createCorrector(recipe.corrections, tokenise);
  const findPersons = recipe.language === 'tr' ? createPersonFinder(recipe.names) : () => [];
  const writer = new RowWriter();
  const normaliseAgain = articleNormaliser(recipe);
  const fingerprint = fingerprintOf(recipe);

  const split = eachArticle('sentences', (message: NormalisedArticle): SplitArticle => {
    // A message can wait in a topic while the store is rebuilt under another recipe.
    const { normalised } = message.recipe === fingerprint ? message : normaliseAgain(message);
    const uncorrected = tokenise(normalised.text);
    // One that corrections leave without words is still stored, or taking the rule back could not restore it.
    if (uncorrected.forms.length === 0) throw new Error('its text has no word in it');
    const tokenised = correct(uncorrected);
    refuseLongWords(tokenised);
    return { ...message, normalised, tokenised, mentions: [] };
  });
  const findNames = eachArticle('sentences', (message: SplitArticle): SplitArticle => {
    message.mentions = findPersons(message.tokenised);
    return message;
  });
  const encode = eachArticle(
    'sentences',
    ({ article, stamp, via, origin, normalised, tokenised, mentions }: SplitArticle): AnalysedArticle => ({
      kind: 'article',
      stamp,
      via,
      origin,
      id: article.id,
      recipe: fingerprint,
      updatedAt: article.updatedAt,
      words: tokenised.forms.length,
      ...encodeArticle(article, normalised, tokenised, mentions, writer),
    }),
  );
  // Each step takes the whole batch before the next begins, so that its tables stay in the processor's cache.
  return (messages) => encode(findNames(split(messages)));
}

function refuseLongWords({ forms, starts, ends }: TokenisedText): void {
  for (let i = 0; i < forms.length; i++) {
    const length = ends[i] - starts[i];
    if (length > MAX_WORD_LENGTH)
      throw new Error(`it has a word of ${length} characters, and the limit is ${MAX_WORD_LENGTH}`);
  }
}

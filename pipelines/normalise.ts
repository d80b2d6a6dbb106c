import { normalise } from '../language/normalise.ts';
import { MAX_TEXT_LENGTH } from '../schemas/article.ts';
import { authorKey } from '../schemas/authors.ts';
import type { NormalisedArticle, RawArticle } from '../schemas/messages.ts';
import type { Recipe } from '../schemas/recipe.ts';
import { fingerprintOf } from '../schemas/recipe.ts';
import type { StageFunction } from './stage.ts';
import { eachArticle } from './stage.ts';

/** Every other field is bounded too, since an author and a source are repeated beside each word. */
const MAX_FIELD_LENGTH = 10_000;

/** The first stage: one spelling for text, title and authors. Run twice, it gives the same message. */
export function normaliseStage(recipe: Recipe): StageFunction<RawArticle, NormalisedArticle> {
  return eachArticle('normalise', articleNormaliser(recipe));
}

export function articleNormaliser(recipe: Recipe): (message: RawArticle) => NormalisedArticle {
  const oneLine = (text: string): string => normalise(text, recipe.language).replaceAll('\n', ' ');
  const nameOfAlias = new Map(
    Object.entries(recipe.aliases).flatMap(([name, aliases]) =>
      [name, ...aliases].map((alias) => [authorKey(oneLine(alias)), oneLine(name)]),
    ),
  );

  function distinctAuthors(names: string[]): string[] {
    const spelled = names.map(oneLine).map((name) => nameOfAlias.get(authorKey(name)) ?? name);
    const keys = spelled.map(authorKey);
    return spelled.filter((name, index) => name !== '' && keys.indexOf(keys[index]) === index);
  }

  return (message) => {
    const { text, ...fields } = message.article;
    if (message.language && message.language !== recipe.language) {
      throw new Error(`it was sent as language "${message.language}", and this store holds "${recipe.language}"`);
    }
    refusePast(MAX_TEXT_LENGTH, 'text', text);
    for (const [name, value] of Object.entries(fields)) refusePast(MAX_FIELD_LENGTH, name, String(value));
    const normalised = {
      text: normalise(text, recipe.language),
      title: oneLine(fields.title),
      authors: distinctAuthors(fields.authors),
    };
    return { ...message, recipe: fingerprintOf(recipe), normalised };
  };
}

function refusePast(limit: number, name: string, value: string): void {
  if (value.length > limit) throw new Error(`its ${name} has ${value.length} characters, and the limit is ${limit}`);
}

import type { Recipe } from '../../schemas/recipe.ts';
import type { Store } from './store.ts';
import { onlyRow } from './store.ts';

/** How this store's text is analysed: its language above all. Every opened store has a recipe. */
export async function readRecipe(store: Store): Promise<Recipe> {
  return JSON.parse((await onlyRow<{ recipe: string }>(store, 'SELECT recipe FROM analysis_recipe')).recipe);
}

/**
 * A number that grows whenever any count changes, for keying caches. An answer computed after reading it holds at least
 * everything that had been acknowledged by then.
 */
export async function corpusVersion(store: Store): Promise<number> {
  return (await onlyRow<{ version: number }>(store, 'SELECT count() AS version FROM counted_batches')).version;
}

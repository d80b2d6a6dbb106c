import type { Connected } from '../infra/clickhouse/connect.ts';
import { connect } from '../infra/clickhouse/connect.ts';
import { migrate } from '../infra/clickhouse/migrate.ts';
import type { Log } from '../infra/log.ts';
import { readLogHealth, repair, startLog } from '../pipelines/log/upkeep.ts';
import { GiveUpError, messageOf, UsageError } from '../schemas/errors.ts';
import { nextStamp } from '../schemas/messages.ts';
import type { Recipe } from '../schemas/recipe.ts';
import { ANALYSIS_VERSION } from '../schemas/recipe.ts';
import type { Settings } from '../schemas/settings/settings.ts';

export interface OpenStore extends Connected {
  recipe: Recipe;
}

/** The recipe that the settings ask for, given the store's own if it has one. That one stays in force until a rebuild. */
export function wantedRecipe({ aliases, morphology, names, language = 'tr' }: Settings, stored?: Recipe): Recipe {
  const corrections = stored?.corrections ?? [];
  return { version: ANALYSIS_VERSION, language: stored?.language ?? language, aliases, morphology, names, corrections };
}

export async function openStore(settings: Settings, log: Log): Promise<OpenStore> {
  const connected = await connect({ folder: settings.data, clickhouse: settings.clickhouse, log });
  try {
    return { ...connected, recipe: await prepareStore(connected, settings, log) };
  } catch (error) {
    await connected.store.close();
    if (!connected.url || error instanceof GiveUpError || error instanceof UsageError) throw error;
    throw new Error(`Cannot use ClickHouse at ${connected.url}: ${messageOf(error)}`);
  }
}

/** Migrates, finishes whatever a killed process left undone, and returns the store's recipe. */
export async function prepareStore({ store, target }: Connected, settings: Settings, log: Log): Promise<Recipe> {
  await migrate(store);
  const health = await readLogHealth(store);
  const recipe: Recipe = health.recipe ? JSON.parse(health.recipe) : await startLog(store, wantedRecipe(settings));
  if (settings.language && settings.language !== recipe.language) {
    throw new UsageError(
      `This store holds language "${recipe.language}", not "${settings.language}". Give each language its own folder with --data.`,
    );
  }
  nextStamp(health.lastStamp);
  if (target !== 'embedded' || health.open + health.doubtful + health.leases + health.shadows === 0) return recipe;
  try {
    // The folder has one owner, so whoever held a lease is gone.
    await store.command('TRUNCATE TABLE leases');
    await repair(store, log, 0);
  } catch (error) {
    // On a full disk, say. Articles can still be read and backed up, and the next start tries again.
    log.error(
      `Could not finish what a stopped process began, so counts may be wrong until a start can: ${messageOf(error)}`,
    );
  }
  return JSON.parse((await readLogHealth(store)).recipe);
}

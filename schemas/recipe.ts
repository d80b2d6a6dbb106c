import { hash } from 'node:crypto';
import type { Language } from './article.ts';
import type { Correction } from './correction.ts';
import type { MorphologySettings } from './settings/morphology.ts';
import type { NameSettings } from './settings/names.ts';

/** Raise this with any change that makes the same text give other sentences, words, roots or names. */
export const ANALYSIS_VERSION = 1;

/**
 * Everything that decides how a text is analysed. A store records its recipe and counts nothing made by another,
 * and only a rebuild changes it.
 */
export interface Recipe {
  version: number;
  language: Language;
  /** An author's name, and the other names that mean the same author. */
  aliases: Record<string, string[]>;
  morphology: MorphologySettings;
  names: NameSettings;
  /** Made with `derlem corrections`, and no part of the settings. */
  corrections: Correction[];
}

const fingerprints = new WeakMap<Recipe, string>();

/** Names a recipe in messages. Recipes are never changed in place. */
export function fingerprintOf(recipe: Recipe): string {
  return fingerprints.getOrInsertComputed(recipe, () => hash('sha256', JSON.stringify(recipe)).slice(0, 16));
}

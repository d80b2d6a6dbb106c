import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { verbStem } from '../../language/names/verb-forms.ts';
import { switchSchema } from '../../schemas/switch.ts';
import { NOT_RETRACTED } from '../selection.ts';
import { scopeCondition, scopeSchema, topSchema } from './scope.ts';

export const mentionListSchema = scopeSchema.extend({ top: topSchema });
export type MentionListOptions = z.infer<typeof mentionListSchema>;

export const statementsSchema = mentionListSchema.extend({
  /** A stem or an infinitive. */
  verb: z.string().trim().min(1).max(100).optional(),
  /** Only direct speech. */
  quoted: switchSchema,
});
export type StatementsOptions = z.infer<typeof statementsSchema>;

export interface ListedMention {
  day: string | null;
  person: string;
  role: string;
  rule: string;
  verb: string;
  quotation: string;
  articleId: string;
  /** The sentence's position in its article, from 1, and its text. */
  sentence: number;
  text: string;
}

/** Mentions with their sentences, newest first. */
export function listMentions(store: Store, options: MentionListOptions): Promise<ListedMention[]> {
  return selectMentions(store, options, '1');
}

/** Who said what: the mentions that are the subject of a reporting verb, newest first. */
export function whoSaidWhat(store: Store, options: StatementsOptions): Promise<ListedMention[]> {
  const { verb, quoted } = options;
  const condition = `${verb ? 'verb = {verb:String}' : "verb != ''"} ${quoted ? "AND quotation != ''" : ''}`;
  return selectMentions(store, options, condition, verbStem(verb ?? ''));
}

async function selectMentions(
  store: Store,
  options: MentionListOptions,
  condition: string,
  verb: string = '',
): Promise<ListedMention[]> {
  const { sql, parameters } = await scopeCondition(store, options);
  const order = 'day DESC NULLS LAST, revision DESC, ordinal';
  const chosen = `
    SELECT day, revision, ordinal, person, role, rule, verb, quotation, sentence FROM person_mentions
    WHERE ${sql} AND ${condition} AND ${NOT_RETRACTED}
    ORDER BY ${order} LIMIT {top:UInt32}`;
  return store.rows(
    `SELECT day, person, role, rule, verb, quotation, id AS articleId, sentence, trimRight(pieces[sentence], ' \\n') AS text
     FROM (SELECT revision, id, pieces FROM revisions WHERE revision IN (SELECT revision FROM (${chosen}))) AS texts
     INNER JOIN (${chosen}) AS chosen USING revision
     ORDER BY ${order}`,
    { ...parameters, verb, top: options.top },
  );
}

import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { normalise } from '../../language/normalise.ts';
import { MAX_TEXT_LENGTH } from '../../schemas/article.ts';
import { UsageError } from '../../schemas/errors.ts';
import { switchSchema } from '../../schemas/switch.ts';
import { type Evidence, explain } from './explain.ts';
import { type LoadedVersion, loadVersion } from './loaded-version.ts';
import type { Attribution, Method, Table } from './method.ts';
import { ensemble } from './methods/ensemble.ts';
import { METHODS, methodNamed, type Verdict, variantNamed, verdictOf } from './methods.ts';
import { ranking } from './numbers.ts';
import type { Prose } from './prose.ts';
import { authorIn, versionNumber } from './versions.ts';

export const CAUTION = 'This is statistical evidence, not proof.';
/** A claim is contradicted below this probability. Above it, unless its author is named, it stays undecided. */
const CONTRADICTED_BELOW = 0.05;

export const identifierSchema = z.object({
  method: z.string().optional(),
  variant: z.string().optional(),
  version: versionNumber.optional(),
  top: z.coerce.number().int().positive().default(5),
  /** An author whose byline is to be verified. */
  claimed: z.string().optional(),
  /** Adds the default method's `evidence`. */
  explain: switchSchema,
  /** Adds the method's working as `tables`. */
  tables: switchSchema,
  /** Adds every method's answer as `methods`. */
  compare: switchSchema,
});
export type IdentifierOptions = z.infer<typeof identifierSchema>;

export const identifySchema = identifierSchema.extend({ text: z.string().max(MAX_TEXT_LENGTH) });

export interface Answer {
  method: string;
  variant: string;
  /** Null unless the verdict is `named`. */
  author: string | null;
  verdict: Verdict;
  /** Best first. The default method's scores are probabilities, given that the author has a profile. */
  candidates: { author: string; score: number }[];
  scoreKind: string;
  /** The probability that the author has no profile, from even odds. */
  stranger?: number;
  candidateSet?: string[];
}

export interface Claim {
  author: string;
  verdict: 'supported' | 'contradicted' | 'undecided';
  /** That this author wrote the text, rather than another profiled author or a stranger. */
  probability: number;
}

export interface Identification extends Answer {
  version: number;
  /** The words that served as evidence. */
  words: number;
  claim?: Claim;
  /** For the claimed author, or else the first candidate. */
  evidence?: Evidence;
  tables?: Table[];
  methods?: Answer[];
  note: string;
}

async function ask(
  loaded: LoadedVersion,
  text: Prose,
  method: Method,
  variant: string,
  top: number,
): Promise<[Answer, Attribution]> {
  const { authors } = loaded.version;
  const attribution = (await loaded.attributor(method))(text, variant);
  const { scores, stranger, candidateSet } = attribution;
  const verdict = verdictOf(text, attribution);
  const candidates = ranking(scores)
    .slice(0, top)
    .map((author) => ({ author: authors[author], score: scores[author] }));
  const answer = {
    author: verdict === 'named' ? candidates[0].author : null,
    verdict,
    candidates,
    stranger,
    candidateSet: candidateSet?.map((author) => authors[author]),
    method: method.name,
    variant,
    scoreKind: method.score,
  };
  return [answer, attribution];
}

function judgeClaim(author: string, score: number, answer: Answer): Claim {
  const probability = score * (1 - (answer.stranger ?? 0));
  if (answer.author === author) return { author, verdict: 'supported', probability };
  const contradicted = answer.verdict !== 'too short' && probability < CONTRADICTED_BELOW;
  return { author, verdict: contradicted ? 'contradicted' : 'undecided', probability };
}

/** Checks the options and fixes the version, for any number of texts. */
export async function createIdentifier(
  store: Store,
  options: IdentifierOptions,
): Promise<(text: string) => Promise<Identification>> {
  const method = methodNamed(options.method);
  const variant = variantNamed(method, options.variant);
  if (options.claimed !== undefined && method !== ensemble) {
    throw new UsageError(`Only the default method can verify a claim: ${method.name} gives no probabilities.`);
  }
  const loaded = await loadVersion(store, options.version);
  const { version, authors, recipe } = loaded.version;
  const claimed = options.claimed === undefined ? undefined : authorIn(loaded.version, options.claimed);
  const read = await loaded.reader();

  return async (given) => {
    const text = read(normalise(given, recipe.language));
    const [answer, { scores, tables }] = await ask(loaded, text, method, variant, options.top);
    const result: Identification = { ...answer, version, words: text.forms.length, note: CAUTION };
    if (claimed !== undefined) result.claim = judgeClaim(authors[claimed], scores[claimed], answer);
    if (options.explain && method === ensemble) {
      result.evidence = await explain(loaded, given, text, claimed ?? ranking(scores)[0]);
    }
    if (options.tables) result.tables = tables();
    if (options.compare) {
      const answers = await Promise.all(
        METHODS.map((other) => ask(loaded, text, other, other.variants[0], options.top)),
      );
      result.methods = answers.map(([other]) => other);
    }
    return result;
  };
}

/** Who wrote one text. */
export async function identify(store: Store, options: z.infer<typeof identifySchema>): Promise<Identification> {
  return (await createIdentifier(store, options))(options.text);
}

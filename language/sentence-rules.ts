/** What the splitter needs to know of a language. All words are in lower case. */
export interface SentenceRules {
  /** Abbreviations that stand before a name or a number, so their stop never ends a sentence. */
  readonly leading: ReadonlySet<string>;
  /** The same, but only when capitalised, since they are also words: Av. Ayşe, but ilk av. */
  readonly leadingIfCapitalised: ReadonlySet<string>;
  /** Abbreviations inside a longer name: their stop ends a sentence only before one of the `openers`. */
  readonly inner: ReadonlySet<string>;
  /** Abbreviations that often come last: their stop ends a sentence before a capital. */
  readonly trailing: ReadonlySet<string>;
  /** Words that, when capitalised, nearly always open a sentence. */
  readonly openers: ReadonlySet<string>;
  /** Matches a word that ties the quotation before it into its own sentence. */
  readonly quotative: RegExp;
  /** Whether a stop after a number makes it an ordinal. */
  readonly ordinalStop: boolean;
}

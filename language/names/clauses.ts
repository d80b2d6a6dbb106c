import type { Candidate } from './candidates.ts';
import { type Grammar, PatternMatcher } from './pattern-matcher.ts';
import type { MarkedText } from './punctuation.ts';
import { quotationOf, standsAsSubject, takesTheFloor } from './speech.ts';
import type { ReportingVerbs } from './verb-forms.ts';
import { Kind } from './word-kinds.ts';

/** The first pattern that a name stands in, and what the name reports there. */
interface Clause {
  rule: string;
  verb: string;
  quotation: string;
}

/** Reads the clauses around the candidates of one text. */
export class ClauseReader {
  readonly #text: MarkedText;
  readonly #grammars: readonly Grammar[];
  readonly #matcher: PatternMatcher;
  readonly #claimedVerbs = new Set<number>();

  constructor(text: MarkedText, grammars: readonly Grammar[], verbs: ReportingVerbs) {
    this.#text = text;
    this.#grammars = grammars;
    this.#matcher = new PatternMatcher(text, verbs);
  }

  /** The rule of the first pattern that matches, whatever the name's place in its clause; else the empty string. */
  anyPattern(name: Candidate): string {
    const end = this.#bareEnd(name);
    if (end < 0) return '';
    return this.#grammars.find((grammar) => this.#matcher.match(grammar, name, end))?.rule ?? '';
  }

  /** As `anyPattern`, but a pattern with a reporting verb counts only where the name can be its subject. */
  fittingPattern(name: Candidate): string {
    const end = this.#bareEnd(name);
    const subject = end >= 0 && standsAsSubject(this.#text, name, end);
    const fits = (grammar: Grammar): boolean =>
      (subject || !grammar.reports) && this.#matcher.match(grammar, name, Math.max(end, name.end)) !== false;
    return this.#grammars.find(fits)?.rule ?? '';
  }

  /** What each name reports. A verb has one speaker: the name that takes the floor, or else the first subject. */
  reports(names: readonly Candidate[]): (Clause | undefined)[] {
    const first = names.map((name) => (takesTheFloor(this.#text, name.end) ? this.#report(name) : undefined));
    return names.map((name, at) => first[at] ?? this.#report(name));
  }

  /** Of several verbs, the one with direct speech is kept. */
  #report(name: Candidate): Clause | undefined {
    const end = this.#bareEnd(name);
    if (end < 0 || !standsAsSubject(this.#text, name, end)) return undefined;
    let clause: Clause | undefined;
    const claimed: number[] = [];
    for (const grammar of this.#grammars) {
      const use = grammar.reports && this.#matcher.match(grammar, name, end);
      if (typeof use === 'boolean' || this.#claimedVerbs.has(use.end)) continue;
      claimed.push(use.end);
      if (clause?.quotation) continue;
      const quotation = quotationOf(this.#text, use);
      if (clause === undefined || quotation) clause = { rule: clause?.rule ?? grammar.rule, verb: use.verb, quotation };
    }
    for (const verb of claimed) this.#claimedVerbs.add(verb);
    return clause;
  }

  /** The boundary after a name and its honorific, or -1 if a suffix shows that it is no subject. */
  #bareEnd({ last, end, closedBy }: Candidate): number {
    if (closedBy === Kind.honorific) return this.#text.forms[end].word.includes("'") ? -1 : end + 1;
    return last & Kind.suffixed ? -1 : end;
  }
}

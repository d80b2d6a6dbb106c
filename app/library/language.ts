// `import … from 'derlem'`: the pure text functions. Nothing here loads the database.
export type { Annotation } from '../../language/annotation.ts';
export { createAnnotator } from '../../language/annotation.ts';
export { lowerCase } from '../../language/casing.ts';
export type { Morphology } from '../../language/morphology.ts';
export { createMorphology } from '../../language/morphology.ts';
export { createPersonFinder } from '../../language/names/person-finder.ts';
export { normalise } from '../../language/normalise.ts';
export type { Parse } from '../../language/parse.ts';
export { createTagger } from '../../language/tagger.ts';
export { createTokeniser } from '../../language/tokeniser.ts';
export type { Form, Sentence, TokenisedText } from '../../language/tokens.ts';
export type { Language } from '../../schemas/article.ts';
export type { Mention } from '../../schemas/mention.ts';

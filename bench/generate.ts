// Writes a generated corpus as JSON Lines: node dist/bench/generate.js WORDS [SEED] > FILE
import { pipeline } from 'node:stream/promises';
import { generatedLines } from './generated-corpus.ts';

const [words = 5e6, seed = 1] = process.argv.slice(2).map(Number);
await pipeline(generatedLines(words, seed), process.stdout);

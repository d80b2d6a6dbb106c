#!/usr/bin/env node
// Every embedded statement occupies a libuv thread, and four would let slow readers stall ingest. The size is fixed
// when the pool first runs, which loading an ES module would already do: hence this CommonJS entry.
process.env.UV_THREADPOOL_SIZE ??= '24';
// V8's default budget spends a tenth of an ingest's CPU time on compiling the analysis, for code that is no faster.
process.getBuiltinModule('node:v8').setFlagsFromString('--max-inlined-bytecode-size-cumulative=300');
// The bundle of program.ts, which the compiler has no types for.
const program = '../cli/program.js';
import(program);

#!/usr/bin/env node
// Every embedded statement occupies a libuv thread, and four would let slow readers stall ingest. The size is fixed
// when the pool first runs, which loading an ES module would already do: hence this CommonJS entry.
process.env.UV_THREADPOOL_SIZE ??= '24';
// V8's flags come and go, so they are set only on the release that they were measured on.
if (process.versions.node.startsWith('26.')) {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  // Inlining less saves an ingest compile time, for code that is no slower.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=300');
  // Otherwise the buffers that pass through set off full collections, at an eighth of the time of an ingest on Kafka.
  setFlagsFromString('--external-memory-accounted-in-global-limit');
}
// The bundle of program.ts, which the compiler has no types for.
const program = '../cli/program.js';
void import(program);

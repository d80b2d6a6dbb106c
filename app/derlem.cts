#!/usr/bin/env node
// Every embedded statement occupies a libuv thread, and four would let slow readers stall ingest. The size is fixed
// when the pool first runs, which loading an ES module would already do: hence this CommonJS entry.
process.env.UV_THREADPOOL_SIZE ??= '24';
import('./program.js');

// Preloaded into a timed process: writes its CPU time and peak memory to descriptor 3 as it exits.
if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  process.on('exit', () => process.getBuiltinModule('node:fs').writeSync(3, JSON.stringify(process.resourceUsage())));
}

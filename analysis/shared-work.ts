/** Does named work. Callers that ask for a name while its work is under way share the result. */
export type SharedWork<Result> = (name: string, work: () => Promise<Result>) => Promise<Result>;

export function sharedWork<Result>(): SharedWork<Result> {
  const running = new Map<string, Promise<Result>>();
  return (name, work) => {
    return running.getOrInsertComputed(name, () => work().finally(() => running.delete(name)));
  };
}

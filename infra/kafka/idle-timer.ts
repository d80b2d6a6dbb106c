import { createRequire } from 'node:module';

interface RequestQueue {
  pending: unknown[];
  scheduleCheckPendingRequests(): void;
}

// kafkajs 2.2.4 sets a timer to look at its queue of requests even when that is empty. The delay is then negative, so
// every connection wakes the process each millisecond, and Node prints a warning. A request that has to wait sets its own.
const queue: RequestQueue = createRequire(import.meta.url)('kafkajs/src/network/requestQueue').prototype;
const schedule = queue.scheduleCheckPendingRequests;
queue.scheduleCheckPendingRequests = function (this: RequestQueue): void {
  if (this.pending.length > 0) schedule.call(this);
};

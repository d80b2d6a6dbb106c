import { parentPort, workerData } from 'node:worker_threads';
import { sumNgrams } from './repeats.ts';

parentPort?.postMessage(sumNgrams(workerData.text, workerData.maxN));

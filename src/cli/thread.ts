/** The entry of each helper thread of the command line. */
import { parentPort, workerData } from 'node:worker_threads';
import { loadNative } from '../kernels/native/load';
import { runThread } from '../kernels/simd/jobs';

runThread(workerData, () => parentPort!.postMessage(null), workerData.addon && loadNative(workerData.addon));

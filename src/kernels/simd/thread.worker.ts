import { runThread, type ThreadStart } from './jobs';

self.onmessage = ({ data }: MessageEvent<ThreadStart>) => runThread(data, () => self.postMessage(null));

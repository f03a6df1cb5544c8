/** Whether the code that loads on demand is arriving: pages, style sheets, workers and their chunks. */
import { watchSilence } from '../base/download';

/** How browsers and the bundler word a chunk that did not load. No error type or code marks one. */
const MISSING =
  /dynamically imported module|module script failed|valid JavaScript MIME type|Unable to preload/i;

export const isMissingPart = (message: string): boolean => MISSING.test(message);

export type PartNews = 'slow' | 'settled' | 'failed';
const listeners = new Set<(news: PartNews) => void>();

/** Each `slow` is followed by one `settled`. */
export function onPartNews(listener: (news: PartNews) => void): void {
  listeners.add(listener);
}

export function reportPart(news: PartNews): void {
  listeners.forEach((listener) => listener(news));
}

/** Code loads with no sign of progress, so a part that is slow is reported and still waited for. */
export function watchPart<Part>(loading: Promise<Part>): Promise<Part> {
  let isSlow = false;
  const silence = watchSilence(() => {
    isSlow = true;
    reportPart('slow');
  });
  return loading.finally(() => {
    silence.stop();
    if (isSlow) reportPart('settled');
  });
}

// The build calls it for every import().
Object.assign(globalThis, { watchPart });

import { expose, type Endpoint } from 'comlink';
import { onRecovery, watchSilence } from '../base/download';
import { setLanguage, type Language } from '../messages/language';
import { onPartNews, type PartNews } from './app-parts';

/** Takes a lock for as long as the worker lives. Plain http has no locks, and an embed may be denied them. */
function holdLock(name: string): Promise<void> {
  return new Promise(
    (held, denied) => void navigator.locks?.request(name, () => new Promise(() => held())).catch(denied),
  );
}

let speaking: Promise<void> = Promise.resolve();

/** A worker that cannot fetch the catalogue, or waits too long for it, works on in English. */
function speak(language: Language): void {
  speaking = speaking.then(
    () =>
      new Promise((goOn) => {
        const silence = watchSilence(goOn);
        void setLanguage(language).then(goOn, goOn).finally(silence.stop);
      }),
  );
}

/** What a worker tells its page unasked. `recovered` is a download that has succeeded after failing. */
export type News = PartNews | 'recovered';

export interface Lifeline {
  holdLock: typeof holdLock;
  speak: typeof speak;
}

/** Holds calls back, in order, while a catalogue loads, so that they answer in the page's language. */
function hear(listener: EventListener): void {
  let heard = Promise.resolve();
  self.addEventListener('message', (event) => {
    heard = heard.then(() => speaking).then(() => listener(event));
  });
}

/** The worker's side of a `Connection`. */
export function serve(api: object): void {
  const endpoint: Endpoint = {
    postMessage: (message, transfer) => self.postMessage(message, { transfer }),
    addEventListener: (_, listener) => hear(listener as EventListener),
    removeEventListener: () => {},
  };
  const tell = (news: News): void => self.postMessage(news);
  onRecovery(() => tell('recovered'));
  onPartNews(tell);
  expose({ ...api, holdLock, speak }, endpoint);
}

/** Translates single sentences with a statistical system, for the BLEU page. */
import type { SystemProgress } from '../statistical/system';
import { serve } from './serve';
import { openChosenSystem, type SystemChoice } from '../services/systems/chosen';

const api = {
  /** What the page needs to offer the system a sentence. */
  async open(choice: SystemChoice, onProgress: (progress: SystemProgress) => void) {
    const { translator, record } = await openChosenSystem(choice, onProgress);
    return { record, scripts: { source: translator.source.data.script } };
  },

  async translate(choice: SystemChoice, sentence: string): Promise<string> {
    return (await openChosenSystem(choice, () => {})).translator.translate(sentence);
  },
};

export type SystemApi = typeof api;
serve(api);

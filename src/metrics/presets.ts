/** Examples that each show one thing about BLEU. Their titles and lessons are in `messages.metrics.presets`. */
import { byHandSettings, type BleuSettings } from './bleu-settings';

export interface BleuPreset {
  /** Two, to stand side by side. */
  candidates: [string, string];
  references: string[];
  settings: BleuSettings;
}

export const bleuPresets = {
  clipping: {
    candidates: ['the rain the rain the rain', 'the rain fell on the tent'],
    references: ['the rain drummed on the tent', 'rain was beating on our tent'],
    settings: byHandSettings,
  },
  brevity: {
    candidates: ['the last bus', 'the last bus goes from the market at midnight'],
    references: ['the last bus leaves the market square at midnight'],
    settings: byHandSettings,
  },
  paraphrase: {
    candidates: ['entry to the gallery costs nothing on sundays', 'the museum is never free on sundays'],
    references: ['the museum is free on sundays'],
    settings: byHandSettings,
  },
  flip: {
    candidates: [
      'she missed the plane because of the heavy traffic',
      'heavy traffic made her lose the plane',
    ],
    references: [
      'heavy traffic made her miss the plane',
      'she missed her flight because of the heavy traffic',
    ],
    settings: byHandSettings,
  },
} satisfies Record<string, BleuPreset>;

export type BleuPresetName = keyof typeof bleuPresets;

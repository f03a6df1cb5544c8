/** Examples that each show one thing about BLEU. Their titles and lessons are in `messages.metrics.presets`. */
import { byHandSettings, type BleuSettings } from './bleu-settings';

export interface BleuPreset {
  /** Two, to stand side by side. */
  candidates: [string, string];
  references: string[];
  settings: BleuSettings;
}

/** What the page opens on: a clipped word, a word that only the second reference has, and a penalty. */
export const openingExample = {
  candidates: ['the ferry leaves the harbour at the dawn'],
  references: [
    'the old ferry leaves the harbour at first light',
    'our ferry sails out of port every day at dawn',
  ],
};

/** A small system output and two sets of references, for the corpus view to open on. */
export const sampleCorpus = {
  'output.txt': [
    'The night train to the coast leaves from the second platform at ten.',
    'Mind step.',
    'My neighbour keeps three goats and a very loud rooster behind his house.',
    'She has forgot the umbrella in library.',
    'The soup is the soup is too salty.',
    'We painted the kitchen yellow while our parents were away for the weekend.',
    'Nobody answered telephone.',
    'The bridge was closed because of the strong wind.',
  ],
  'reference-1.txt': [
    'The night train to the coast leaves from platform two at ten.',
    'Please watch your step here.',
    'My neighbour keeps three goats and a very noisy rooster behind his house.',
    'She left her umbrella in the reading room.',
    'The pumpkin soup is far too salty.',
    'We painted the kitchen yellow while our parents were away for the weekend.',
    'No one in the office picked up the phone.',
    'High winds forced them to close the bridge.',
  ],
  'reference-2.txt': [
    'At ten, the sleeper for the coast departs from the second platform.',
    'Mind the step as you leave.',
    'Behind his house, my neighbour has three goats and a really loud cockerel.',
    'She forgot her umbrella at the town library.',
    'There is too much salt in the pumpkin soup.',
    'While our parents were gone for the weekend, we painted the kitchen yellow.',
    'Nobody at the office answered the telephone.',
    'The bridge was shut because of the gale.',
  ],
};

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

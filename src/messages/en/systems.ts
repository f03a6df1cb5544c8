import { percent, plural } from './format';

export const systems = {
  kinds: { word: 'Word-based', hiero: 'Hiero' },
  testBleu: 'Test BLEU',
  label: 'System',
  trainedHere: 'Trained here',
  onCurrentCorpus: 'On the current corpus',
  toTrain: 'Trained on the spot, on the current corpus',
  facts: (pairs: number, devBleu?: number): string =>
    `${plural(pairs, 'pair')} · ${devBleu === undefined ? 'not tuned' : `BLEU ${devBleu.toFixed(1)} on its tuning sentences`}`,
  shipped: (facts: string): string => `Built in, from Tatoeba · ${facts}`,
  save: 'Save this system',
  saved: (name: string): string => `Saved in the library as “${name}”.`,
  openSaved: (name: string): string => `Open “${name}”, which is saved`,
  openAsModel: 'Open it as a model',
  compareIt: 'Compare it with others',
  open: 'Open a system file',
  download: 'Download',
  missing:
    'This link names a system that is saved in another browser, so you see one trained here. Ask the sender for its file.',
  stages: { aligning: 'Linking words', counting: 'Counting', tuning: 'Tuning the weights' },
  progress: (stage: string, done: number): string => `${stage}: ${percent(done)}`,
  training: (name: string, stage: string): string => `Training “${name}”. ${stage}…`,
  file: {
    foreign: (name: string): string => `${name} is not an Attention Lab system file.`,
    damaged: (name: string): string => `${name} is damaged: its tables are missing or invalid.`,
    neural: (name: string): string =>
      `${name} is a neural model, not a statistical system. Open it from the Model menu of the Translate page.`,
    notNeural: (name: string): string =>
      `${name} is a statistical system, not a neural model. Import it in the Library, or open it on the Statistical, Rules or Compare page.`,
  },
};

import { count, decimals, percent, plural } from './format';

const search = (width: number): string => (width === 1 ? 'greedy search' : `a beam of ${width}`);

export const errors = {
  title: 'Where does the model go wrong?',
  intro:
    'The current model translates a test set, and its worst sentences come first. Read them, find out why, and label what you see.',
  drop: 'Drop a model, or a file of sources and one of references',
  working: 'Translating, and scoring each reference…',
  reportName: (model: string, testSet: string, width: number): string =>
    `Errors of ${model} with ${search(width)}, on ${testSet}`,
  deleted: 'This analysis was deleted from the library. Your notes are kept apart from it.',
  again: 'Translate again',

  written: {
    names: {
      'zh-en': 'Model-written test set, Chinese → English',
      'fr-en': 'Model-written test set, French → English',
      'en-zh': 'Model-written test set, English → Chinese',
      'en-fr': 'Model-written test set, English → French',
      'zh-fr': 'Model-written test set, Chinese → French',
      'fr-zh': 'Model-written test set, French → Chinese',
    },
    option: 'Model-written sentences',
    badge: 'Model-written',
    about: 'A language model wrote these sentences and their references, and no translator has checked them.',
    otherLanguages: (model: string): string =>
      `The model-written test set is in Chinese, English and French, and “${model}” does not seem to translate between two of them. Choose a corpus or your own files as the test set.`,
  },

  files: {
    option: 'My files',
    title: 'Which files?',
    wanted:
      'Add a file of sources and a file of references, one sentence a line, and mark which is which. Files of outputs are not used here.',
  },

  summary: {
    caption: (model: string, width: number, sentences: number, chrf: number, bleu: number): string =>
      `With ${search(width)}, “${model}” scores chrF ${decimals(chrf, 1)} and BLEU ${decimals(bleu, 1)} on ${plural(sentences, 'sentence')}.`,
    seen: (seen: number, all: number): string =>
      `${count(seen)} of the ${plural(all, 'test sentence')} ${seen === 1 ? 'was' : 'were'} seen in training and ${seen === 1 ? 'is' : 'are'} left out.`,
    cut: (shown: number, all: number): string =>
      `Only the first ${count(shown)} of the ${count(all)} unseen sentences are translated.`,
    foreign: (known: number): string =>
      `The model knows only ${percent(known)} of the words on one side of this test set. It learned another language, or a very different kind of text.`,
  },

  list: {
    title: 'Which sentences are worst?',
    shown: (shown: number, all: number, chrf: number): string =>
      `${shown === all ? plural(all, 'sentence') : `${count(shown)} of ${plural(all, 'sentence')}`}, lowest chrF first. Their mean chrF is ${decimals(chrf, 1)}.`,
    none: 'No sentence passes these filters.',
    clear: 'Show all',
    noCounts:
      'This model’s file has no word counts, so which words were rare in training is unknown. Words that it does not know, or cuts into three or more pieces, stand in for them.',
    source: 'Source',
    output: 'Output',
    reference: 'Reference',
    empty: 'nothing',
    sentence: (line: number): string => `Sentence ${count(line)}`,
    score: (score: number): string => decimals(score, 1),
    length: (length: number): string => plural(length, 'word'),
    rare: (words: { text: string; seen?: number }[]): string =>
      `Rare: ${words.map(({ text, seen }) => `${text} (${seen ? `seen ${count(seen)}×` : 'never seen'})`).join(', ')}`,
    split: (words: string[]): string => `Unknown or in many pieces: ${words.join(', ')}`,
    attention: 'Attention',
    search: 'Beam search',
    open: (page: string, line: number): string => `${page}: open sentence ${line}`,
    labels: (line: number): string => `Labels of sentence ${line}`,
    note: (line: number): string => `Note on sentence ${line}`,
    noNote: 'What went wrong, and why?',
    origin: (testSet: string, width: number): string => `${testSet}, with ${search(width)}.`,
    setting: (testSet: string, width: number): string => `${testSet}, ${search(width)}`,
  },

  filters: {
    any: 'Any',
    counted: (option: string, sentences: number): string => `${option} (${count(sentences)})`,
    length: 'Source length',
    band: (least: number, most: number): string =>
      most === Infinity ? `Over ${least - 1} words` : `${least} to ${most} words`,
    words: 'Rare words',
    rarity: { rare: 'With a rare word', common: 'With none' },
    guessed: { rare: 'With a split or unknown word', common: 'With none' },
    cause: 'Cause',
    label: 'My label',
    marks: { noted: 'Label or note', none: 'No label or note' },
  },

  causes: {
    title: 'Search error or model error?',
    about:
      'In a search error the model prefers the reference, and the search missed it. In a model error it prefers its own output, which may still be a good translation.',
    names: {
      modelError: 'Model error',
      searchError: 'Search error',
      impossible: 'Reference outside the vocabulary',
      tooLong: 'Reference past the step limit',
      sameWords: 'The same words',
      found: 'Wrote the reference',
      badSource: 'Source blank or too long',
      badReference: 'Reference blank or too long',
    },
  },

  labels: {
    title: 'What have you found?',
    names: {
      omission: 'Omission',
      repetition: 'Repetition',
      order: 'Word order',
      rare: 'Rare word',
      sense: 'Wrong sense',
      fine: 'Fine after all',
    },
    noted: (noted: number, all: number): string =>
      `You have labelled or noted ${count(noted)} of ${plural(all, 'sentence')}. A sentence can have several labels.`,
    elsewhere: (notes: number): string => `You have ${plural(notes, 'note')} on other outputs of this model.`,
    showAll: 'Show all my notes',
    csv: 'Notes as CSV',
  },

  notes: {
    shown: (model: string): string =>
      `These are your notes on “${model}”, from every test set and beam width.`,
    missing: 'This link names notes that this browser does not have, or cannot read.',
    leave: 'Go to the error analysis',
    heading: (model: string): string => `Error analysis: ${model}`,
  },

  columns: {
    model: 'model',
    testSet: 'test set',
    width: 'beam width',
    line: 'sentence',
    source: 'source',
    output: 'output',
    reference: 'reference',
    chrf: 'chrF',
    bleu: 'BLEU',
    length: 'length',
    rare: 'rare words',
    split: 'split or unknown words',
    cause: 'cause',
    labels: 'labels',
    note: 'note',
    label: 'label',
    sentences: 'sentences',
  },

  report: {
    testSet: 'Test set',
    scores: 'Scores',
    labels: 'My labels',
    note: 'My note',
    sentences: 'Sentences',
  },
};

import { count, decimals } from './format';
import { pages } from './pages';

const bleu = (value: number): string => decimals(value, 1);

export const story = {
  ...pages.story,
  intro: 'Six generations of translators take the same sentence. Choose one to see how it works.',
  figure: 'What does each generation make of it?',
  stagesLabel: 'Generations',
  bleu,
  generations: {
    dictionary: {
      name: 'Dictionary',
      year: '1950s',
      adds: 'It looks up each word, and leaves the order as it was.',
    },
    channel: {
      name: 'Noisy channel',
      year: '1990',
      adds: 'A model of English helps to choose the words and their order.',
    },
    hiero: {
      name: 'Hiero',
      year: '2005',
      adds: 'Rules translate whole phrases, with gaps that can swap places.',
    },
    rnn: {
      name: 'RNN',
      year: '2014',
      adds: 'A network reads the sentence into one vector, and writes from it.',
    },
    attention: {
      name: 'Attention',
      year: '2014',
      adds: 'The same network looks back at the source for each word that it writes.',
    },
    transformer: {
      name: 'Transformer',
      year: '2017',
      adds: 'Layers of attention replace recurrence, so all words are read at once.',
    },
  },
  pairs: (pairs: number): string => `Trained on ${count(pairs)} pairs`,
  parameters: (parameters: number): string => `${decimals(parameters / 1e6, 1)}M weights`,
  reference: 'A reference translation',
  noWords: '(no words)',
  coming: 'On its way…',
  failed: 'It could not translate.',
  cancelled: 'Cancelled.',
  caption: (tested: number, without: number, attending: number): string =>
    `BLEU is on ${count(tested)} unseen Tatoeba sentences, not on this one. The two RNNs, 4 and 5, differ only in attention, which takes BLEU from ${bleu(without)} to ${bleu(attending)}. Hiero and the Transformer also had more data than the one before.`,
  progress: (done: number, all: number, megabytes: number): string =>
    `${done} of ${all} have finished. Your first sentence downloads ${count(megabytes)} MB.`,
  blank: 'Type a Chinese sentence and press Enter, or choose an example.',
  tooLong: (characters: number, most: number): string =>
    `This sentence has ${count(characters)} characters, and this page takes up to ${count(most)}. The Translate page takes longer ones.`,
  readChinese: 'All six translators here read Chinese.',
  columns: {
    generation: 'Generation',
    source: 'Sentence',
    translation: 'Translation',
    pairs: 'Training sentences',
    parameters: 'Weights',
    signature: 'BLEU signature',
  },
  training: {
    title: 'What did each one learn from?',
    words: (pairs: number): string =>
      `The dictionary and the noisy channel are one system, counted from ${count(pairs)} pairs of Tatoeba. The dictionary is just its word list, which in the 1950s people would have compiled.`,
    small: (pairs: number, hiero: number, attention: number): string =>
      `Hiero and both recurrent networks learned from about ${count(Math.round(pairs / 1000) * 1000)} pairs of Tatoeba. The networks are small, and differ only in attention. On this text Hiero scores ${bleu(hiero)}, and the network with attention ${bleu(attention)}.`,
    transformer: (sentences: number, times: number): string =>
      `The Transformer saw those pairs and many that a program or a model made: ${count(sentences)} different Chinese sentences in all. It also has ${decimals(times, 1)} times the weights, so these scores cannot say how much it owes to its design.`,
    method: (tested: number, full: number): string =>
      `The scores were recorded on ${count(tested)} test sentences that none of the six learned from or was tuned on, and a full bar is ${full}. The networks take the likeliest word at each step, with no beam search, as on their own pages. The years are those of the ideas.`,
  },
};

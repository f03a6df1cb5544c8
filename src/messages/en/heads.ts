import { decimals, percent, plural } from './format';
import { pages } from './pages';

export const heads = {
  ...pages.heads,
  intro:
    'A Transformer attends many times at once, and each head can learn a job of its own. Pick one, then switch it off.',
  standsIn: 'The current model is an RNN, which has no heads, so this page shows the built-in Transformer.',
  outside: 'Look at the heads of your own model',
  useEverywhere: 'Use it on every page',
  readsChinese: 'The built-in Transformer reads Chinese.',

  kind: 'Kind of attention',
  kinds: { cross: 'Cross', encoder: 'Encoder', decoder: 'Decoder' },
  kindNames: {
    cross: 'Cross-attention',
    encoder: 'Encoder self-attention',
    decoder: 'Decoder self-attention',
  },
  kindNotes: {
    cross: 'Each token being written (a row) looks at the source (the columns).',
    encoder: 'Each source token (a row) looks at the whole source (the columns).',
    decoder:
      'Each token fed to the decoder (a row) looks back. The causal mask hides the later ones, in grey.',
  },
  shown: (kind: string, layer: number, head?: number): string =>
    `${kind}, layer ${layer}, ${head ? `head ${head}` : 'mean of its heads'}`,
  sentence: (name: string): string => `${name}.`,
  headTitle: (layer: number, head: number): string => `Where does layer ${layer}, head ${head} look?`,
  workings: 'See its numbers',
  switchOff: (layer: number, head: number): string => `Switch off layer ${layer}, head ${head}`,
  switchOn: (layer: number, head: number): string => `Switch on layer ${layer}, head ${head}`,
  allOn: 'Switch all on',
  isOff: 'It is switched off: it still looks, but its output is zero.',
  outcome: {
    says: 'It says',
    allOn: 'With every head',
    withOff: (heads: number): string => `With ${plural(heads, 'head')} off`,
    same: '(no change)',
  },

  select: {
    layer: 'Layer',
    head: 'Head',
    layerNumber: (layer: number): string => `Layer ${layer}`,
    bestLayer: (layer: number): string => `Layer ${layer} (best links)`,
    headNumber: (head: number): string => `Head ${head}`,
    mean: 'Mean of heads',
  },

  grid: {
    title: 'Which head looks where?',
    layer: (layer: number): string => `L${layer}`,
    head: (head: number): string => `H${head}`,
    off: 'Off',
  },

  labels: {
    short: {
      link: 'Word link',
      readLink: 'Last link',
      previous: 'Previous',
      next: 'Next',
      itself: 'Itself',
      start: 'START',
      first: 'First',
      end: 'END',
    },
    long: {
      link: 'a source word that the IBM model links to the token being written',
      readLink: 'a source word that the IBM model links to the token just read',
      previous: 'the previous token',
      next: 'the next token',
      itself: 'the token itself',
      start: 'START',
      first: 'the first token',
      end: 'END',
    },
    mixed: 'Mixed',
    habit: (place: string, share: number): string =>
      `In ${percent(share)} of its rows, the largest weight is on ${place}.`,
    noPeak: 'Its largest weight is never in any of the places that were measured.',
    noHabit: (place: string, share: number): string =>
      `It has none of the habits that were measured. The commonest, in ${percent(share)} of its rows, is a peak on ${place}.`,
    method: (pairs: number): string =>
      `A label is where the head’s largest weight falls most often, if that is in a third of its rows, over ${plural(pairs, 'training pair')}.`,
    unmeasured: 'This model was saved before any training, so its heads were not measured.',
    table: (pairs: number): string =>
      `Share of rows that peak in each place, over ${plural(pairs, 'sentence')}`,
  },

  /** A published model is measured as it is converted. */
  published: {
    method: (sentences: number): string =>
      `A label is where the head’s largest weight falls most often, if that is in a third of its rows, over this model’s translations of ${plural(sentences, 'generated sentence')}.`,
    unmeasured:
      'Its heads were not measured, since that takes translations from Chinese, English, French or German.',
    ranking:
      'The share of linked tokens whose largest weight lies on their link. The links are an IBM model’s, trained on few of this model’s translations, so many are wrong.',
  },

  self: {
    heatmap: 'Self-attention heatmap: one row for each token that looks, one column for each token looked at',
    links: 'Self-attention as links, from the tokens below to those that they look at above',
    query: 'Token that looks',
    itself: 'itself',
    maskKey: '× masked: a later token',
    looks: <Part>(query: Part, weight: Part, key: Part): (Part | string)[] => [
      query,
      ' puts ',
      weight,
      ' on ',
      key,
      '.',
    ],
  },

  ranking: {
    title: 'Which heads follow the word links?',
    head: (layer: number, head: number): string => `Layer ${layer}, head ${head}`,
    writing: 'While writing a token',
    reading: 'A step later',
    all: (heads: number): string => `Show all ${heads}`,
    method:
      'The share of linked tokens whose largest weight lies on their link. The links are an IBM model’s, trained on this model’s own data, and have mistakes too.',
    best: (layer: number, share: number): string =>
      `Other pages open on the mean of layer ${layer}, which agrees on ${percent(share)}.`,
  },

  lens: {
    title: 'When does it know the word?',
    label: 'The likeliest token after each layer of the decoder, for each step',
    after: (layer: number): string => `after layer ${layer}`,
    written: 'written',
    writtenProbability: 'Probability of the token written',
    caption: (first: number, tokens: number, later?: [layer: number, known: number]): string =>
      `${first} of the ${plural(tokens, 'token')} written ${first === 1 ? 'is' : 'are'} already the likeliest after layer 1${later ? `, and ${later[1]} after layer ${later[0]}` : ''}.`,
    oneLayer: 'This decoder has one layer, so there is no earlier guess to show.',
    method:
      'Each layer’s state is given to the output layer as if it were the last. A solid frame marks the token that is written in the end.',
  },

  step: {
    label: 'One step of one head, from the tokens to the next word',
    allHeads: 'All heads',
    rows: {
      token: 'token',
      fed: 'just read',
      embedding: 'embedding',
      position: 'position',
      input: 'input',
      keys: 'keys',
      values: 'values',
      onward: 'onward',
    },
    chain: {
      context: 'head',
      branch: 'all heads',
      added: '+ state',
      hidden: 'hidden',
      addedAgain: '+ state',
      last: 'last layer',
    },
    stripKey: (shown: number): string =>
      `A box is a vector. Its bars are up to ${shown} of its numbers, scaled to fit. A dashed arrow skips other parts.`,
    captions: {
      tokens: (fed: string, size: number): string =>
        `The decoder is fed “${fed}”, as an embedding of ${size} numbers.`,
      positions: {
        sinusoidal: 'Sines and cosines of its position are added.',
        learned: 'A learned vector for its position is added.',
        rotary: 'Nothing is added for its position, which instead turns self-attention’s queries and keys.',
        relative:
          'Nothing is added for its position. Self-attention instead adds a learned number to each score, by distance.',
        none: 'This model is told nothing of its position.',
      },
      project: (size: number, isCross: boolean): string =>
        `This head makes a query of ${size} numbers from the decoder’s state, and a key and a value from each ${isCross ? 'source token' : 'token so far'}.`,
      causal: 'The causal mask hides the later tokens.',
      residual: (heads: number): string =>
        `The ${heads === 1 ? 'head’s output is' : `outputs of the ${heads} heads are joined,`} projected, and added to the state.`,
      feedForward: (active: number, units: number, afterCross: boolean): string =>
        `${afterCross ? 'After cross-attention, the' : 'The'} feed-forward layer adds to the state too. ${active} of its ${units} units are above zero.`,
    },
    /** These replace an RNN's captions. */
    attending: {
      scores: (token: string, score: number): string =>
        `The query is multiplied with every key. ${token} scores highest: ${decimals(score, 2)}.`,
      sum: (token: string, weight: number): string =>
        `The values are mixed by those weights into the head’s output, ${percent(weight)} of it from ${token}.`,
      looked: (token: string, weight: number): string =>
        `With ${percent(weight)} of this head’s attention on ${token}, the`,
    },
    unscaled: 'Leave out √d',
    whatIfHint:
      'A drag changes one head of cross-attention, and the mask and the attention temperature all of them.',
    unscaledHint: 'Leaving out √d changes every head of the model.',
  },

  order: {
    title: 'How does it know the order of the words?',
    intro:
      'Attention treats its keys as a set. The source is shuffled here, with the encoder’s positions on and off, and without your other changes.',
    again: 'Shuffle again',
    oneWord: 'This sentence has no other order. Type one of two or more different words.',
    positions: { on: 'With positions', off: 'Without positions' },
    hasNone: 'This model has no positions',
    orders: { typed: 'as typed', shuffled: 'shuffled' },
    side: (positions: string, order: string): string => `${positions}, ${order}`,
    verdicts: {
      same: 'Both orders give the same translation.',
      other: 'The shuffle changes the translation.',
    },
    why: 'The encoder sees a bag of words, so a shuffle only moves the heatmap’s columns.',
    untrained: 'The model was trained with positions, so it may translate worse without them.',
  },
};

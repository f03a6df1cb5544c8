import { pages } from './pages';

const list = (items: string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(items);
const quote = (word: string): string => `“${word}”`;
const times = (seen: number): string => ['once', 'twice'][seen - 1] ?? `${seen} times`;

export const translate = {
  ...pages.translate,
  startHere: 'Start here: 5 minutes',
  story: 'The story: dictionaries to Transformers',
  attention: 'Where did it look?',
  figures: { attention: 'Attention', links: 'Links', bleu: 'BLEU', beam: 'Beam' },
  /** What each figure's marks are, for someone who has never seen one. */
  keys: {
    links: 'IBM links, learned by counting words',
    bleu: 'BLEU counts shared n-grams: runs of words.',
    beam: 'Numbers are log probabilities: nearer 0 is likelier',
  },
  figure: 'Figure',
  enlarge: (figure: string): string => `Enlarge: ${figure}`,
  pinyin: 'Pinyin',
  output: 'Translation',
  nothing: '(nothing)',
  loading: 'Loading the model into your browser…',
  dropModel: 'Drop a model file to translate with it',
  small: 'A small model of short everyday sentences. Expect mistakes.',
  published: 'A published model, run in this tab.',
  generated: 'A tiny model that knows only its generated corpus.',
  languages: {
    label: 'Language to translate from',
    short: { 'zh-en': '中', 'fr-en': 'FR', 'en-zh': 'EN' },
    looksLike: {
      'zh-en': 'This looks like Chinese.',
      'fr-en': 'This looks like French.',
      'en-zh': 'This looks like English.',
    },
    looksOther: 'This looks like another language.',
    reads: {
      'zh-en': 'This model reads Simplified Chinese.',
      'fr-en': 'This model reads French.',
      'en-zh': 'This model reads English.',
    },
    readsCorpus: (corpus: string): string => `This model reads the source language of ${corpus}.`,
    tryExample: 'Try one of the examples.',
    use: {
      'zh-en': 'Translate it from Chinese',
      'fr-en': 'Translate it from French',
      'en-zh': 'Translate it into Chinese',
    },
  },
  simplified: 'Traditional characters were converted, as the model learned Simplified Chinese. It reads:',
  unknownWords: (listed: string[], all: number): string =>
    `The model has no entry for ${listed.map((word) => `“${word}”`).join(', ')}${all > listed.length ? ` and ${all - listed.length} more` : ''}, and reads ${all === 1 ? 'it' : 'each'} as one “unknown” token.`,
  seen: (seen: number): string => (seen === 0 ? 'never seen' : `seen ${seen}×`),
  rareWords(unseen: string[], rare: { text: string; seen: number }[], more: number): string {
    const parts = [
      unseen.length > 0 && `never saw ${list(unseen.map(quote), 'disjunction')}`,
      rare.length > 0 &&
        `saw ${list(rare.map(({ text, seen }, at) => `${quote(text)} ${at ? '' : 'only '}${times(seen)}`))}`,
    ];
    const rest = more === 0 ? '' : ` ${more} more marked ${more === 1 ? 'word was' : 'words were'} rare too.`;
    return `In training, the model ${parts.filter(Boolean).join(', and ')}.${rest}`;
  },
  names: (names: string[]): string =>
    `It takes ${list(names.map(quote))} for ${names.length === 1 ? 'a name' : 'names'}, to be copied letter by letter.`,
  unfinished: 'It reached the step limit without writing END.',
};

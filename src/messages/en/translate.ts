import { pages } from './pages';

export const translate = {
  ...pages.translate,
  startHere: 'Start here: 5 minutes',
  attention: 'Where did it look?',
  figures: { attention: 'Attention', links: 'Links', bleu: 'BLEU', beam: 'Beam' },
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
    short: { 'zh-en': '中', 'fr-en': 'FR' },
    looksLike: { 'zh-en': 'This looks like Chinese.', 'fr-en': 'This looks like French.' },
    looksOther: 'This looks like another language.',
    reads: { 'zh-en': 'This model reads Simplified Chinese.', 'fr-en': 'This model reads French.' },
    readsCorpus: (corpus: string): string => `This model reads the source language of ${corpus}.`,
    tryExample: 'Try one of the examples.',
    use: { 'zh-en': 'Translate it from Chinese', 'fr-en': 'Translate it from French' },
  },
  simplified: 'Traditional characters were converted, as the model learned Simplified Chinese. It reads:',
  unknownWords: (listed: string[], all: number): string =>
    `The model has no entry for ${listed.map((word) => `“${word}”`).join(', ')}${all > listed.length ? ` and ${all - listed.length} more` : ''}, and reads ${all === 1 ? 'it' : 'each'} as one “unknown” token.`,
  unfinished: 'It reached the step limit without writing END.',
};

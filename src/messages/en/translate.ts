export const translate = {
  name: 'Translate',
  title: 'What happened to my sentence?',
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
  generated: 'A tiny model that knows only its generated corpus.',
  languages: {
    label: 'Language to translate from',
    short: { 'zh-en': '中', 'fr-en': 'FR' },
    looksLike: {
      'zh-en': 'This looks like Chinese, and this model reads French.',
      'fr-en': 'This looks like French, and this model reads Chinese.',
    },
    use: { 'zh-en': 'Translate it from Chinese', 'fr-en': 'Translate it from French' },
  },
  notChinese:
    'This model reads Simplified Chinese, and this looks like another language. Try one of the examples.',
  otherLanguage: (corpus: string): string =>
    `This does not look like the language that the model learned to read in ${corpus}.`,
  unknownWords: (listed: string[], all: number): string =>
    `The model has no entry for ${listed.map((word) => `“${word}”`).join(', ')}${all > listed.length ? ` and ${all - listed.length} more` : ''}, and reads ${all === 1 ? 'it' : 'each'} as one “unknown” token.`,
  unfinished: 'It reached the step limit without writing END.',
};

import { count, plural } from './format';
import { pages } from './pages';

const share = (value: number): string => `${(100 * value).toFixed(1)}%`;
/** Keeps a right-to-left word from reordering the sentence around it. */
const quoted = (word: string): string => `“\u2068${word}\u2069”`;

export const data = {
  ...pages.data,
  intro:
    'A model knows nothing but its sentence pairs. Look through a corpus here, download a real one, or drop your own files on the page.',
  corpus: 'Corpus',
  openFiles: 'Open your files',
  drop: 'Drop a file of pairs, or two files that match line by line',
  train: 'Train on this',
  reading: 'Reading the pairs…',
  cancelled: 'Reading was cancelled.',
  retry: 'Read it again',
  share,
  sides: { source: 'Source', target: 'Target' },
  sizes: { train: 'Pairs to train on', dev: 'Dev, to tune on', test: 'Test, to report on' },
  split: {
    files: 'No sentence, on either side, is in two of these parts.',
    generated: 'No source sentence is in two of these parts.',
  },
  leftOut: (dropped: number, filtered: number): string =>
    [
      dropped ? `Keeping them apart cost ${plural(dropped, 'pair')}.` : '',
      filtered ? `The length filter leaves out ${plural(filtered, 'pair')}.` : '',
    ].join(' '),
  skipped: {
    summary: (lines: number): string => `${plural(lines, 'line')} skipped`,
    more: (lines: number): string => `${count(lines)} more, which attention-lab corpus lists`,
  },

  settings: {
    swap: 'Swap source and target',
    reread: 'Change columns, encoding or credit',
    simplify: 'Convert Traditional Chinese to Simplified',
  },

  paste: {
    button: 'Paste text',
    title: 'What do you want to paste?',
    hint: 'Paste two columns from a spreadsheet, or lines such as “Bonjour. ||| Hello.” You can also put the sentences in one box and their translations, line by line, in the other.',
    boxes: ['Pairs, or source sentences', 'Their translations, if they are separate'],
    preview: 'Preview',
    fileName: 'Pasted text',
    sideNames: ['Pasted sentences', 'Pasted translations'],
  },

  preview: {
    title: 'Is this read correctly?',
    entries: 'Files to read in the archive',
    sheet: 'Sheet',
    format: 'Format',
    encoding: 'Encoding',
    header: 'First row is headings',
    asSaved: 'Read and split as when it was saved',
    asSavedNote: 'The current rules read more files correctly, but may choose other test sentences.',
    swap: 'Swap',
    choose: 'Choose…',
    table: 'The first rows',
    line: 'Line',
    column: (index: number, name: string): string =>
      name ? `${index + 1}: ${name.slice(0, 40)}` : `Column ${index + 1}`,
    found: (pairs: number): string =>
      `${plural(pairs, 'pair')} found. They stay in this browser, and are sent nowhere.`,
    name: 'Name',
    credit: 'Credit, which a trained model records',
    keep: 'Use this corpus',
    encodings: {
      'utf-8': 'Unicode (UTF-8)',
      gbk: 'Simplified Chinese (GBK)',
      gb18030: 'Chinese (GB 18030)',
      big5: 'Traditional Chinese (Big5)',
      shift_jis: 'Japanese (Shift JIS)',
      'euc-kr': 'Korean (EUC-KR)',
      'windows-1252': 'Western (Windows-1252)',
      'windows-1250': 'Central European (1250)',
      'windows-1251': 'Cyrillic (1251)',
      'windows-1255': 'Hebrew (1255)',
      'windows-1256': 'Arabic (1256)',
      macintosh: 'Western (Mac)',
      'utf-16le': 'UTF-16, little-endian',
      'utf-16be': 'UTF-16, big-endian',
    },
  },

  pairs: {
    title: 'What is in it?',
    search: 'Search both languages',
    part: 'Part',
    parts: { all: 'All', train: 'Train', dev: 'Dev', test: 'Test' },
    cutHint: 'See this sentence as tokens',
    range: (first: number, last: number, total: number): string =>
      `${count(first)} to ${count(last)} of ${plural(total, 'pair')}. Click a sentence to see its tokens.`,
    none: 'No pair has that text.',
    previous: 'Previous pairs',
    next: 'Next pairs',
  },

  lengths: {
    title: 'How long are the sentences?',
    figure: 'The number of sentences of each length',
    orMore: (length: number): string => `${length}+`,
    median: (side: string, length: number): string => `${side}, median ${length}`,
    leftOut: 'Left out',
    unit: 'In words; in characters for Chinese',
    bounds: ['Shortest', 'Longest'],
    apply: 'Filter',
    clear: 'Keep all',
    ownOnly: 'A corpus that you download or open can be filtered by length here.',
  },

  coverage: {
    title: 'How many words must it know?',
    size: 'Vocabulary size',
    caption:
      'The curve is the share of the dev text, in %, that the commonest training words cover. Any other word is unknown to a model of whole words.',
    figure: 'Coverage of the dev text by vocabulary size',
    axis: 'words',
    counting: 'Counting words…',
    distinct: 'Different words',
    seenOnce: 'Seen only once',
    unknown: (size: number): string => `Unknown with ${count(size)}`,
    unseen: 'Unknown with all',
  },

  tokens: {
    title: 'What does the model see?',
    side: 'Side',
    sentence: 'Sentence to cut into tokens',
    submit: 'Cut',
    learning: 'Learning three tokenisers…',
    kinds: {
      characters: (tokens: number): string => `Characters: ${plural(tokens, 'token')}`,
      words: (tokens: number): string => `Words: ${plural(tokens, 'token')}`,
      bpe: (tokens: number): string => `BPE: ${plural(tokens, 'token')}`,
    },
    figures: (figures: { vocabularySize: number; tokensPerSentence: number; unknownShare: number }): string =>
      `Vocabulary of ${count(figures.vocabularySize)}. On dev, ${figures.tokensPerSentence.toFixed(1)} tokens a sentence, ${share(figures.unknownShare)} unknown.`,
    unknown: 'Not in the vocabulary, so the model sees only “unknown”',
  },

  merges: {
    title: 'How does BPE find its pieces?',
    intro:
      'Byte-pair encoding starts from single characters, and again and again joins the two neighbours that are commonest in the training text. Here are the merges that touch this sentence.',
    player: 'Merge',
    columns: ['Left piece', 'Right piece'],
    list: 'The merges, by the order in which they were learned',
    step: (step: number, steps: number): string => `${step} of ${plural(steps, 'merge')}`,
    sum: (left: string, right: string): string => `${left} + ${right}`,
    start: 'At first, every character is a piece.',
    nothing: 'No merge applies to this sentence, so every character stays a piece.',
    caption: (merge: { left: string; right: string; rank: number; count: number }, total: number): string =>
      `Merge ${count(merge.rank + 1)} of ${count(total)} joins ${quoted(merge.left)} and ${quoted(merge.right)}, which stood side by side ${plural(merge.count, 'time')} in the training text.`,
    outsideVocabulary:
      'Pieces that have no place in the vocabulary are then cut up again, or become unknown.',
  },
};

import { count, decimals, percent, plural } from './format';
import { pages } from './pages';

const shape = (lengths: number[]): string => `(${lengths.join(', ')})`;
const ofFile = (sentences: number): string =>
  sentences === 1 ? 'this file’s one sentence' : `this file’s ${count(sentences)} sentences`;

export const outside = {
  ...pages.outside,
  intro:
    'Drop attention weights from a notebook: JSON, .npy, .npz, or the soft alignments of Marian or fairseq. They stay in this browser.',
  drop: 'Drop a file of attention weights',
  open: 'Open a file',
  reading: 'Reading the weights…',
  file: 'File',
  example: 'Example: the built-in Transformer',
  inLink: 'From the link',
  keep: 'Keep in library',
  download: 'Download this file',
  sentence: 'Sentence',
  numbered: (number: number, text: string): string => (text ? `${number}. ${text}` : `Sentence ${number}`),
  previous: 'Previous sentence',
  next: 'Next sentence',
  missing: 'This link names a file of attention that is not in this browser. Ask its sender for it.',
  noneInExport: (name: string): string => `${name} is now in the library, but it holds no attention file.`,
  facts: (name: string, sentences: number): string => `${name}: ${plural(sentences, 'sentence')}.`,
  howTo: 'To write such a file, with a row of weights for each target token:',
  matrixTitle: 'Where did it look?',
  method: (sentences: number): string =>
    `A label is where the head’s largest weight falls most often, if that is in a third of its rows, over ${ofFile(sentences)}.`,
  linksUnmeasured: 'There are no IBM links here, so no head can be labelled as following them.',

  tokens: {
    title: 'Which tokens are these?',
    why: 'The file lacks tokens, so their positions are shown. Type them as the model read them, with spaces between and one line a sentence.',
    oneSided: 'For self-attention, fill in the source alone.',
    change: 'Change the typed tokens',
    sides: { source: 'Source tokens', target: 'Target tokens' },
    fromFile: { source: 'Take the source from a file', target: 'Take the target from a file' },
    use: 'Use these tokens',
  },

  links: {
    automatic: 'Whichever fits',
    how: {
      writing: 'Each word is linked to the source word that gets the most weight while it is written.',
      reading:
        'Each word is linked to the source word that gets the most weight in the next step, which reads it.',
    },
    known: (aligner: string, source: number, target: number): string =>
      `The aligner “${aligner}” knows ${percent(source)} of this file’s source words and ${percent(target)} of its target words.`,
    reversed: 'It is used in reverse.',
    poor: 'That is too few to trust its links.',
    unfit: 'No aligner here fits these languages, so there are no IBM links to compare with.',
    noTokens: 'IBM links need the words of both sentences. Type the tokens above.',
    missing: 'This link names an aligner that is not in this browser.',
    train: 'Train an aligner on your languages, and keep it in the library',
    ranking: (sentences: number): string =>
      `The share of linked tokens whose largest weight lies on their link, over ${ofFile(sentences)}. The links are an IBM model’s, and have mistakes too.`,
    overall: (share: number, sentences: number): string =>
      `Over ${ofFile(sentences)}, ${percent(share)} of the linked tokens put their largest weight on a link as they are written.`,
  },

  faults: {
    at: (places: string[], fault: string): string => `${places.join(', ')}: ${fault}`,
    sentence: (number: number): string => `sentence ${number}`,
    line: (number: number): string => `line ${number}`,
    foreign:
      'This holds no attention weights. Open JSON with “source”, “target” and “weights”, a .npy or .npz array, or the soft alignments of Marian or fairseq.',
    damaged: 'This is cut short or damaged. Save or copy it again.',
    notJson: 'This JSON is cut short or has a mistake. It must be one object, as json.dump writes it.',
    damagedLink: 'The weights in this link are cut short or damaged.',
    newer: (version: number, known: number): string =>
      `This has format version ${version}, and this release reads up to version ${known}. Update Attention Lab.`,
    figureWithout: 'This figure holds no attention weights. Export a heatmap, or the grid of heads.',
    noSentences: 'There are no sentences in it.',
    fields: {
      source: '“source” must be a list of tokens as text, and not their ids or one string.',
      target: '“target” must be a list of tokens as text, and not their ids or one string.',
      weights:
        '“weights” must be there, and be either one array of numbers, or arrays named “cross”, “encoder” and “decoder”.',
      note: '“note” must be text.',
      name: '“name” must be text.',
      version: '“version” must be a whole number, such as 1.',
      sentences: '“sentences” must be a list.',
    },
    unknownKind: (key: string): string =>
      `“${key}” is no kind of attention. The kinds are “cross”, “encoder” and “decoder”.`,
    unknownArray:
      'No array has this name here. Call them “source”, “target”, and either “weights” or “cross”, “encoder” and “decoder”.',
    dtype: (dtype: string): string =>
      `Arrays of type ${dtype} are not read. Save floats, or strings for tokens, and not Python objects.`,
    hardLinks:
      'These are hard links, with no weights. Decode with --alignment soft in Marian, or --print-alignment soft in fairseq. The Align page reads hard links.',
    noAlignment:
      'There is no soft alignment here. Decode with --alignment soft in Marian, or --print-alignment soft in fairseq.',
    typedLines: (side: string, lines: number, wanted: number): string =>
      `“${side}” has ${plural(lines, 'line')}, and the file has ${plural(wanted, 'sentence')}.`,

    tooLarge: (megabytes: number): string =>
      `This holds more than ${megabytes} MB. Save fewer sentences, or round the weights.`,
    largeLink: (megabytes: number): string => `This link holds more than ${megabytes} MB. Use a file.`,
    tooManyWeights: (limit: number): string =>
      `This has more than ${count(limit)} weights. Save fewer sentences or layers.`,
    tooManySentences: (sentences: number, limit: number): string =>
      `This has ${count(sentences)} sentences, and the limit is ${count(limit)}.`,
    tooLong: (tokens: number, limit: number): string =>
      `This has ${count(tokens)} tokens on one side, and the limit is ${count(limit)}.`,
    tooManyHeads: (heads: number, limit: number): string =>
      `This has ${count(heads)} heads over all its layers, and the limit is ${count(limit)}.`,

    notNumber: (path: string): string => `${path} is not a number.`,
    ragged: (path: string, length: number, wanted: number): string =>
      `${path} has the length ${length}, and those before it have ${wanted}. All must be equally long.`,
    axes: (lengths: number[]): string =>
      `The weights have the shape ${shape(lengths)}. It must be (rows, columns), (heads, rows, columns) or (layers, heads, rows, columns).`,
    batch: (lengths: number[]): string =>
      `The weights have the shape ${shape(lengths)}, which holds a batch of ${lengths[1]}. Give each sentence its own weights, without padding.`,
    rows: (rows: number, tokens: number): string =>
      `The weights have ${plural(rows, 'row')}, and the target has ${plural(tokens, 'token')}.`,
    columns: (columns: number, tokens: number): string =>
      `The weights have ${plural(columns, 'column')}, and the source has ${plural(tokens, 'token')}.`,
    countHints: {
      any: 'Each token needs one, special tokens such as </s> included.',
      marian: 'Keep the subwords: decode with --no-spm-decode, and give the source as Marian cut it.',
      fairseq: 'Keep the subwords: generate without --post-process and --remove-bpe.',
    },
    notSquare: (rows: number, columns: number, tokens: number): string =>
      `Self-attention over ${plural(tokens, 'token')} must be ${tokens} × ${tokens}, and this is ${rows} × ${columns}.`,
    swapped: (rows: number, columns: number): string =>
      `The matrix is transposed, or the source and target are swapped. It is ${rows} × ${columns}, and must be ${columns} × ${rows}: a row for each target token.`,
    transposed:
      'The matrix is transposed: its columns sum to 1, and its rows do not. Swap the last two axes, so that each token that looks has a row.',
    notFinite: 'Some weights are NaN or infinite, as happens when every position of a row is masked.',
    negative: (row: number, weight: number): string =>
      `Row ${row} is no distribution: it holds ${decimals(weight, 3)}. Save the weights after the softmax, and not scores or logarithms.`,
    notOne: (row: number, total: number): string =>
      `Row ${row} is no distribution: it sums to ${decimals(total, 2)}, and not to 1. Save the weights after the softmax, with dropout off and no column cut away.`,
    emptyRow: (row: number): string => `Row ${row} is no distribution: it is all zeros. Cut off the padding.`,
    looksAhead: (row: number): string =>
      `Row ${row} has weight on a later token, which a decoder cannot see. Self-attention with no causal mask is of the kind “encoder”.`,
    unlike: 'Its kinds, layers or heads differ from those of the first sentence. A file holds one model.',
  },
};

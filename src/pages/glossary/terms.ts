/** The glossary's terms, and how to find them in a text. Their words are in the catalogue, under the same names. */
import { messages } from '../../messages';
import type { LessonId } from '../../state/links/lessons';

export type TermId = keyof typeof messages.glossary.terms;

/** The lesson that teaches each term, then the pages on which its `localForms` count. */
const homes: Record<TermId, [lesson: LessonId, ...paths: string[]]> = {
  source: ['tour'],
  target: ['tour'],
  corpus: ['words'],
  generated: ['words'],
  tatoeba: ['words'],
  heldOut: ['decoder', '/data'],
  testSet: ['bleu'],
  token: ['failures'],
  tokenizer: ['failures'],
  vocabulary: ['failures'],
  unknown: ['failures'],
  subword: ['failures', '/data', '/search'],
  bpe: ['failures'],
  domain: ['failures'],
  pinyin: ['tour'],
  start: ['decoder'],
  end: ['decoder'],
  padding: ['decoder', '/attention', '/train'],
  network: ['decoder'],
  parameter: ['decoder'],
  vector: ['decoder'],
  matrix: ['kinds'],
  embedding: ['decoder'],
  seq2seq: ['decoder'],
  encoder: ['decoder'],
  decoder: ['decoder'],
  state: ['decoder', '/attention', '/heads', '/train', '/compare'],
  rnn: ['decoder'],
  cell: ['decoder', '/train', '/compare'],
  gru: ['decoder'],
  lstm: ['decoder'],
  bidirectional: ['decoder'],
  layer: ['heads'],
  logit: ['sampling'],
  softmax: ['bottleneck'],
  attention: ['bottleneck'],
  heatmap: ['tour'],
  bottleneck: ['bottleneck'],
  context: ['bottleneck', '/attention'],
  weightedSum: ['bottleneck'],
  dot: ['kinds'],
  multiplicative: ['kinds'],
  additive: ['kinds'],
  wiring: ['kinds'],
  authors: ['kinds'],
  inputFeeding: ['kinds'],
  mask: ['tour', '/attention', '/heads'],
  attentionTemperature: ['kinds'],
  transformer: ['self-attention'],
  selfAttention: ['self-attention'],
  crossAttention: ['heads'],
  query: ['self-attention'],
  key: ['self-attention', '/attention', '/heads'],
  value: ['self-attention', '/attention', '/heads'],
  scaling: ['self-attention'],
  head: ['heads'],
  positions: ['positions', '/train', '/compare'],
  sinusoidal: ['positions'],
  rotary: ['positions'],
  causalMask: ['positions'],
  bagOfWords: ['positions'],
  residual: ['heads'],
  feedForward: ['heads'],
  norm: ['heads', '/attention', '/heads', '/train'],
  published: ['real-heads'],
  prompt: ['real-heads'],
  loss: ['decoder'],
  teacherForcing: ['decoder'],
  freeRunning: ['decoder'],
  gradient: ['decoder'],
  batch: ['decoder'],
  epoch: ['decoder', '/train', '/compare'],
  learningRate: ['decoder'],
  optimizer: ['decoder', '/train'],
  dropout: ['decoder'],
  weightDecay: ['decoder'],
  labelSmoothing: ['decoder'],
  gradientClipping: ['decoder'],
  tied: ['decoder'],
  sampledWords: ['decoder'],
  seed: ['kinds'],
  checkpoint: ['decoder'],
  backend: ['tour'],
  logProbability: ['search'],
  greedy: ['search'],
  beam: ['search'],
  beamWidth: ['search'],
  hypothesis: ['search'],
  prune: ['search'],
  rawScore: ['search'],
  perToken: ['search', '/search'],
  exhaustive: ['search'],
  searchError: ['search'],
  modelError: ['search'],
  sampling: ['sampling', '/search', '/statistical'],
  samplingTemperature: ['sampling'],
  topK: ['sampling'],
  topP: ['sampling'],
  mbr: ['sampling'],
  bleu: ['bleu'],
  sacreBleu: ['bleu', '/bleu'],
  reference: ['bleu'],
  candidate: ['bleu', '/bleu'],
  ngram: ['bleu'],
  precision: ['bleu'],
  recall: ['bleu'],
  clipping: ['bleu'],
  brevity: ['bleu'],
  smoothing: ['bleu'],
  effectiveOrder: ['bleu'],
  geometricMean: ['bleu'],
  chrf: ['bleu'],
  fMeasure: ['bleu'],
  interval: ['kinds', '/compare'],
  pValue: ['kinds', '/compare'],
  baseline: ['rules'],
  alignment: ['alignment'],
  aligner: ['alignment'],
  ibm: ['alignment', '/align'],
  em: ['alignment'],
  eStep: ['alignment'],
  mStep: ['alignment'],
  iteration: ['alignment'],
  tTable: ['alignment'],
  likelihood: ['alignment'],
  null: ['alignment'],
  hmm: ['alignment'],
  agreement: ['alignment'],
  fertility: ['alignment'],
  distortion: ['alignment'],
  symmetrization: ['alignment', '/align'],
  gold: ['alignment', '/align'],
  aer: ['alignment'],
  pharaoh: ['alignment'],
  channel: ['channel'],
  bayes: ['channel'],
  languageModel: ['channel'],
  translationModel: ['channel', '/statistical', '/story'],
  perplexity: ['channel'],
  backOff: ['channel'],
  lattice: ['words'],
  stackDecoder: ['channel', '/statistical'],
  recombine: ['channel'],
  futureCost: ['channel'],
  reordering: ['channel'],
  feature: ['channel', '/statistical', '/rules', '/story'],
  tuning: ['channel', '/statistical', '/rules', '/story'],
  hiero: ['rules'],
  phrase: ['rules', '/rules'],
  gap: ['rules', '/rules'],
  grammar: ['rules'],
  derivation: ['rules'],
  glue: ['rules', '/rules'],
  tag: ['rules', '/rules'],
  fusion: ['rules'],
  tagLoss: ['rules'],
};

export const termIds = Object.keys(homes) as TermId[];
export const lessonOf = (id: TermId): LessonId => homes[id][0];

/** `end` is the first character past it. */
export interface Found {
  id: TermId;
  start: number;
  end: number;
}

/** What the interface says is somebody else's: a quotation, a word's gloss in brackets, and a file's name. */
const CITED = /“[^”]*”( ?[(（][^)）]*[)）])?|(?<=^|\p{sc=Han}) \([a-z][^)]*\)|[^\s]+\.[a-z][a-z\d]+/gu;

/** Anywhere but between two Latin letters or digits. Chinese has no spaces to go by. */
const EDGE = '(?:(?<![A-Za-z\\d])|(?![A-Za-z\\d]))';
const asWords = ({ source, flags }: RegExp): RegExp => new RegExp(`${EDGE}(?:${source})${EDGE}`, `g${flags}`);

/**
 * Finds terms in the interface's texts, in the present language, as the page at `path` means them. Of two that overlap,
 * the earlier wins, then the longer, then the page's own sense. Nothing is found inside one of the user's `names`.
 */
export function termFinder(path: string, names: readonly string[] = []): (text: string) => Found[] {
  const { terms, everyday } = messages.glossary;
  const local = termIds.filter((id) => homes[id].includes(path, 1));
  const patterns = [
    ...local.map((id) => ({ id, pattern: asWords(terms[id].localForms!) })),
    ...termIds.map((id) => ({ id, pattern: asWords(terms[id].forms) })),
  ];
  const others = [CITED, asWords(everyday)];
  const blank = (part: string): string => '\0'.repeat(part.length);
  return (text) => {
    const unnamed = names.reduce((rest, name) => rest.replaceAll(name, blank), text);
    const own = others.reduce((rest, pattern) => rest.replace(pattern, blank), unnamed);
    const matches = patterns.flatMap(({ id, pattern }) =>
      [...own.matchAll(pattern)].map(({ index, 0: form }) => ({
        id,
        start: index,
        end: index + form.length,
      })),
    );
    const found: Found[] = [];
    for (const match of matches.sort((a, b) => a.start - b.start || b.end - a.end))
      if (match.start >= (found.at(-1)?.end ?? 0)) found.push(match);
    return found;
  };
}

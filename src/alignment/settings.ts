export const MODEL_NAMES = ['ibm1', 'ibm2', 'diagonal', 'hmm', 'ibm3', 'ibm4'] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

/** Forward generates the target from the source, so each target word has at most one link. */
export type Direction = 'forward' | 'reverse';
export const BOTH_DIRECTIONS: readonly Direction[] = ['forward', 'reverse'];

export const SYMMETRIZATIONS = ['intersect', 'union', 'grow-diag', 'grow-diag-final-and'] as const;
export const LINK_METHODS = ['product', ...BOTH_DIRECTIONS, ...SYMMETRIZATIONS] as const;
export const ATTENTION_STEPS = ['writing', 'reading'] as const;

export interface AlignerSettings {
  model: ModelName;
  /** EM iterations of each stage. */
  iterations: number;
  directions: readonly Direction[];
  /** Trains both directions together, in the stages that have exact posteriors. */
  agree: boolean;
  /** Lets rare words learn from words that begin alike, and gives frequent words their own jump widths. */
  refined: boolean;
}

/** The models that are trained in turn to reach a model, each starting from the one before. */
export const STAGES: Record<ModelName, readonly ModelName[]> = {
  ibm1: ['ibm1'],
  ibm2: ['ibm1', 'ibm2'],
  diagonal: ['diagonal'],
  hmm: ['ibm1', 'hmm'],
  ibm3: ['ibm1', 'hmm', 'ibm3'],
  ibm4: ['ibm1', 'hmm', 'ibm3', 'ibm4'],
};

export const MAX_ITERATIONS = 100;
export const MAX_SENTENCE_WORDS = 500;

/** One model as published, in the forward direction. */
export function plainSettings(model: ModelName): AlignerSettings {
  return { model, iterations: 5, directions: ['forward'], agree: false, refined: false };
}

/** Read its links by the method `product`. */
export const MOST_ACCURATE: AlignerSettings = {
  ...plainSettings('hmm'),
  directions: BOTH_DIRECTIONS,
  agree: true,
  refined: true,
};

export function hasExactPosteriors(model: ModelName): boolean {
  return model !== 'ibm3' && model !== 'ibm4';
}

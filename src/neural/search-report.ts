/** What the Search page asks of a model. */
import { beamSearchAll, type BeamSettings } from '../search/beam';
import { exhaustiveSearch, type ExhaustiveResult, type ExhaustiveSettings } from '../search/exhaustive';
import { scorePath, type ForcedStep } from '../search/paths';
import type { SearchTrace } from '../search/trace';
import type { Token } from '../text/tokenizer-data';
import { isOtherLanguage } from './language-hint';
import type { Shown } from './transformer/heads';
import type { Piece } from './translation';
import { beamSettings, idsOf, scorerOf, startOf, type Translator } from './translator';

export interface SearchReport {
  sentence: string;
  source: Token[];
  otherLanguage: boolean;
  shown?: Shown;
  /** As they were used, defaults included. */
  settings: BeamSettings;
  beam: SearchTrace<Float32Array>;
  greedy: SearchTrace<Float32Array>;
  pieces: Map<number, Piece>;
  /** The text of each of the beam's finalists, by node. */
  texts: Map<number, string>;
  greedyText: string;
}

export interface ScoredReference {
  tokens: Token[];
  steps: ForcedStep<Float32Array>[];
  pieces: Map<number, Piece>;
}

/** Beam search and greedy search, in one batch. */
export async function reportSearch(
  translator: Translator,
  sentence: string,
  chosen: Partial<BeamSettings>,
): Promise<SearchReport> {
  const source = translator.tokenize('source', sentence);
  const settings = beamSettings(source, chosen);
  const [beam, greedy] = await translator.withEncoding([source], (encoding) =>
    beamSearchAll(
      scorerOf(encoding),
      [settings, { ...settings, width: 1 }].map((each) => ({ start: startOf(encoding), settings: each })),
    ),
  );
  return {
    sentence,
    source,
    otherLanguage: isOtherLanguage(translator, sentence),
    shown: translator.shown,
    settings,
    beam,
    greedy,
    pieces: translator.piecesOf([beam, greedy].flatMap(({ nodes }) => nodes.slice(1))),
    texts: new Map(beam.finalists.map((id) => [id, translator.textOf(beam, id)])),
    greedyText: translator.textOf(greedy),
  };
}

export async function scoreReference(
  translator: Translator,
  sentence: string,
  reference: string,
): Promise<ScoredReference> {
  const tokens = translator.tokenize('target', reference);
  const steps = await translator.withEncoding([translator.tokenize('source', sentence)], (encoding) =>
    scorePath(scorerOf(encoding), startOf(encoding), idsOf(tokens)),
  );
  return { tokens, steps, pieces: translator.piecesOf(steps) };
}

export async function searchExhaustively(
  translator: Translator,
  sentence: string,
  settings: ExhaustiveSettings,
  goesOn?: (expansions: number) => Promise<boolean>,
): Promise<ExhaustiveResult & { text: string }> {
  const result = await translator.withEncoding([translator.tokenize('source', sentence)], (encoding) =>
    exhaustiveSearch(scorerOf(encoding), startOf(encoding), settings, goesOn),
  );
  return { ...result, text: translator.targetTokenizer.decode(result.best?.tokens ?? []) };
}

import { messages } from '../../messages';
import {
  drawSamples,
  scoreNextWord,
  type DrawSettings,
  type NextWord,
  type SampleReport,
} from '../../neural/sample-report';
import {
  reportSearch,
  scoreReference,
  searchExhaustively,
  type ScoredReference,
  type SearchReport,
} from '../../neural/search-report';
import type { BeamSettings } from '../../search/beam';
import type { ExhaustiveResult, ExhaustiveSettings } from '../../search/exhaustive';
import { breathe } from '../breathe';
import { openFor, type ModelHandle } from './models';

const EXPANSIONS_PER_REPORT = 100;
const STEPS_PER_REPORT = 5;

/** Only the latest exhaustive search goes on. */
let exhaustiveTurn = 0;
/** Likewise for samples, since one drag of a slider asks for many. */
let samplingTurn = 0;

export const searchApi = {
  async reportSearch(
    model: ModelHandle,
    sentence: string,
    settings: Partial<BeamSettings>,
  ): Promise<SearchReport> {
    return { ...(await reportSearch(...(await openFor(model, sentence)), settings)), sentence };
  },

  async scoreReference(model: ModelHandle, sentence: string, reference: string): Promise<ScoredReference> {
    return scoreReference(...(await openFor(model, sentence)), reference);
  },

  /** Lets other calls in before each step, so that it never holds up the next sentence. */
  async searchExhaustively(
    model: ModelHandle,
    sentence: string,
    settings: ExhaustiveSettings,
    onProgress: (expansions: number) => void,
  ): Promise<ExhaustiveResult & { text: string }> {
    const turn = ++exhaustiveTurn;
    return searchExhaustively(...(await openFor(model, sentence)), settings, async (expansions) => {
      if (expansions > 0 && expansions % EXPANSIONS_PER_REPORT === 0) onProgress(expansions);
      await breathe();
      return turn === exhaustiveTurn;
    });
  },

  /** The search then returns the best that it has. */
  stopExhaustive(): void {
    exhaustiveTurn++;
  },

  async scoreNextWord(model: ModelHandle, sentence: string, prefix: readonly number[]): Promise<NextWord> {
    return scoreNextWord(...(await openFor(model, sentence)), prefix);
  },

  async drawSamples(
    model: ModelHandle,
    sentence: string,
    settings: DrawSettings,
    onProgress: (step: number) => void,
  ): Promise<SampleReport> {
    const turn = ++samplingTurn;
    return drawSamples(...(await openFor(model, sentence)), settings, async (step) => {
      if (step && step % STEPS_PER_REPORT === 0) onProgress(step);
      await breathe();
      if (turn !== samplingTurn) throw new Error(messages.ui.job.cancelled);
    });
  },

  stopSampling(): void {
    samplingTurn++;
  },
};

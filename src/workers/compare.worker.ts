/** The Compare page's work. A recording needs no engine, so all else is loaded when first asked for. */
import { download } from '../base/download';
import { InputError } from '../base/input-error';
import type { CorpusSource } from '../corpus/source';
import { messages } from '../messages';
import type { Plan } from '../neural/experiments/plan';
import { fromRecording, recordingSchema, type RecordedStudy } from '../neural/experiments/recording';
import type { ExperimentProgress } from '../neural/experiments/run';
import type { ComparisonProgress } from '../services/compare/live';
import type { ComparisonRequest } from '../services/compare/test-files';
import { serve } from './serve';

const live = () => import('../services/compare/live');

const api = {
  async openRecording(address: string): Promise<RecordedStudy> {
    const file = await download(address, messages.loading.failed(messages.loading.recording));
    const content = await new Response(file).json().catch(() => undefined);
    const { data } = recordingSchema.safeParse(content);
    if (!data) throw new InputError(messages.compare.experiment.cannotFetch);
    return fromRecording(data);
  },

  run: async (source: CorpusSource, plan: Plan, onProgress: (progress: ExperimentProgress) => void) =>
    (await live()).run(source, plan, onProgress),

  compare: async (request: ComparisonRequest, onProgress: (progress: ComparisonProgress) => void) =>
    (await live()).compare(request, onProgress),

  testSet: async (source: CorpusSource) => (await live()).corpusTestSet(source),
};

export type CompareApi = typeof api;
serve(api);

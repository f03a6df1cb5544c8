import type { DecoderTrace } from '../../neural/inspect/decoder-trace';
import { traceForcing, type ForcingTrace } from '../../neural/inspect/forcing';
import { traceGradient, type GradientTrace } from '../../neural/inspect/gradient';
import { traceDecoder } from '../../neural/inspect/trace-decoder';
import type { WhatIf } from '../../neural/inspect/what-if';
import { openModel, type ModelHandle } from './models';

export const attentionApi = {
  async traceDecoder(model: ModelHandle, sentence: string, whatIf: WhatIf): Promise<DecoderTrace> {
    return traceDecoder((await openModel(model)).translator, sentence, whatIf);
  },

  async traceForcing(model: ModelHandle, sentence: string, reference: string): Promise<ForcingTrace> {
    return traceForcing((await openModel(model)).translator, sentence, reference);
  },

  async traceGradient(model: ModelHandle, sentence: string, word: number): Promise<GradientTrace> {
    return traceGradient((await openModel(model)).translator, sentence, word);
  },
};

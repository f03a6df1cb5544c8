import type { StepTrace } from '../../neural/inspect/decoder-trace';
import { traceForcing, type ForcingTrace } from '../../neural/inspect/forcing';
import { traceGradient, type GradientTrace } from '../../neural/inspect/gradient';
import { tracePadding } from '../../neural/inspect/padding';
import type { Batching, PaddingTrace } from '../../neural/inspect/padding-trace';
import { traceDecoder } from '../../neural/inspect/trace-decoder';
import type { WhatIf } from '../../neural/inspect/what-if';
import type { Head } from '../../neural/transformer/heads';
import { traceHeads, traceOrder, type HeadsTrace, type OrderTrace } from '../../neural/transformer/trace';
import { openFor, type ModelHandle } from './models';

export const attentionApi = {
  async traceDecoder(model: ModelHandle, sentence: string, whatIf: WhatIf, head?: Head): Promise<StepTrace> {
    return traceDecoder(...(await openFor(model, sentence)), whatIf, head);
  },

  async traceHeads(model: ModelHandle, sentence: string, off: readonly Head[]): Promise<HeadsTrace> {
    return traceHeads(...(await openFor(model, sentence)), off);
  },

  async traceOrder(model: ModelHandle, sentence: string, seed: number): Promise<OrderTrace> {
    return traceOrder(...(await openFor(model, sentence)), seed);
  },

  async traceForcing(model: ModelHandle, sentence: string, reference: string): Promise<ForcingTrace> {
    return traceForcing(...(await openFor(model, sentence)), reference);
  },

  async tracePadding(model: ModelHandle, sentence: string, batching: Batching): Promise<PaddingTrace> {
    const [translator, read] = await openFor(model, sentence);
    const mates = await Promise.all(batching.mates.map((mate) => translator.asRead(mate)));
    return tracePadding(translator, read, { ...batching, mates });
  },

  async traceGradient(model: ModelHandle, sentence: string, word: number): Promise<GradientTrace> {
    return traceGradient(...(await openFor(model, sentence)), word);
  },
};

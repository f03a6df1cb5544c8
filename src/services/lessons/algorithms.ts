import type { StepTrace } from '../../neural/inspect/decoder-trace';
import type { ForcingTrace } from '../../neural/inspect/forcing';
import type { WhatIf } from '../../neural/inspect/what-if';
import type { ScoredReference } from '../../neural/search-report';
import type { Translation } from '../../neural/translation';
import type { BeamSettings } from '../../search/beam';
import type { TagRow } from '../../statistical/hiero/tags';
import type { Features } from '../../statistical/word/lattice';
import type { SentenceView } from '../../statistical/word/views';

/** What the lessons’ questions ask of the default model. */
export interface ModelAlgorithms {
  translate(sentence: string, settings: Partial<BeamSettings>): Promise<Translation>;
  traceDecoder(sentence: string, whatIf: WhatIf): Promise<StepTrace>;
  traceForcing(sentence: string, reference: string): Promise<ForcingTrace>;
  scoreReference(sentence: string, reference: string): Promise<ScoredReference>;
}

/** All that they ask of workers. */
export interface Algorithms extends ModelAlgorithms {
  book(): Promise<SentenceView & { weights: Features }>;
  canine(): Promise<TagRow[]>;
}

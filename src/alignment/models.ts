import { ibm3, ibm4 } from './fertility-models';
import { hmm } from './hmm';
import type { Model } from './model';
import { diagonal, ibm1, ibm2 } from './position-models';
import type { ModelName } from './settings';

export const MODELS: Record<ModelName, Model> = { ibm1, ibm2, diagonal, hmm, ibm3, ibm4 };

/** Times the backends, and tries the GPU. */
import { tryForTranslating } from '../services/engine';
import { measure, paths } from '../services/measure';
import { serve } from './serve';

const api = { paths, measure, tryForTranslating };

export type MeasureApi = typeof api;
serve(api);

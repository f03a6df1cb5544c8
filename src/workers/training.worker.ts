import * as api from '../services/training/runs';
import { serve } from './serve';

export type TrainingApi = typeof api;
serve(api);

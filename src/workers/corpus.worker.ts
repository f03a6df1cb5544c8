import { intakeApi } from '../services/data/intake';
import { serve } from './serve';

export type CorpusApi = typeof intakeApi;
serve(intakeApi);

/** Holds one corpus and looks phrases up in its training pairs. */
import { find } from '../services/concordance';
import { serve } from './serve';

const api = { find };

export type ConcordanceApi = typeof api;
serve(api);

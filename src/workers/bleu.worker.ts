/** The BLEU page's scoring of files. */
import { rows, score } from '../services/bleu/scorer';
import { serve } from './serve';

const api = { score, rows };

export type BleuApi = typeof api;
serve(api);

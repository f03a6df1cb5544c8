/** Scans a corpus for the Search page. Stop the worker to cancel. */
import { scan } from '../services/scan';
import { serve } from './serve';

const api = { scan };

export type ScanApi = typeof api;
serve(api);

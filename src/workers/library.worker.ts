import { readItems, readSystem } from '../services/library';
import { writeArchive } from '../storage/archive';
import { serve } from './serve';

const api = { writeArchive, readItems, readSystem };

export type LibraryApi = typeof api;
serve(api);

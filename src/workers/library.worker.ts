import { readItems, readSystem, writeArchive } from '../services/library';
import { serve } from './serve';

const api = { writeArchive, readItems, readSystem };

export type LibraryApi = typeof api;
serve(api);

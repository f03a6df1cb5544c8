import { publishedApi } from '../services/published/in-browser';
import { serve } from './serve';

export type PublishedApi = typeof publishedApi;
serve(publishedApi);

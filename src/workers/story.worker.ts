import * as api from '../services/story/translate';
import { serve } from './serve';

export type StoryApi = typeof api;
serve(api);

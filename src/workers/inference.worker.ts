/** Runs the user's models for every page, so that each is loaded once. */
import { alignApi } from '../services/inference/align';
import { attentionApi } from '../services/inference/attention';
import { rulesApi } from '../services/inference/rules';
import { searchApi } from '../services/inference/search';
import { translateApi } from '../services/inference/translate';
import { serve } from './serve';

const api = { ...translateApi, ...searchApi, ...attentionApi, ...alignApi, ...rulesApi };
export type InferenceApi = typeof api;
serve(api);

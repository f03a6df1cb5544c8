/** Runs the user's models for every page, so that each is loaded once. */
import { alignApi } from './inference/align';
import { attentionApi } from './inference/attention';
import { rulesApi } from './inference/rules';
import { searchApi } from './inference/search';
import { translateApi } from './inference/translate';
import { serve } from './serve';

const api = { ...translateApi, ...searchApi, ...attentionApi, ...alignApi, ...rulesApi };
export type InferenceApi = typeof api;
serve(api);

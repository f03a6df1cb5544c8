/** Runs the user's models for every page, so that each is loaded once. */
import { expose } from 'comlink';
import { attentionApi } from './inference/attention';
import { searchApi } from './inference/search';
import { translateApi } from './inference/translate';

const api = { ...translateApi, ...searchApi, ...attentionApi };
export type InferenceApi = typeof api;
expose(api);

import * as api from '../services/rules/views';
import { serve } from './serve';

export type RulesApi = typeof api;
serve(api);

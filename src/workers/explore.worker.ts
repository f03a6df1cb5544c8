import * as api from '../services/data/explore';
import { serve } from './serve';

export type ExploreApi = typeof api;
serve(api);

import * as api from '../services/statistical/stages';
import { serve } from './serve';

export type StatisticalApi = typeof api;
serve(api);

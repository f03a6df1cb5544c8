import { outsideApi } from '../services/outside';
import { serve } from './serve';

export type OutsideApi = typeof outsideApi;
serve(outsideApi);

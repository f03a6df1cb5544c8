/** The Compare page's work. A finished report needs no engine, so all else is loaded when first asked for. */
import type { compare } from '../services/compare/comparison';
import type { testSetFile } from '../services/compare/corpus';
import type { analyzeErrors } from '../services/compare/errors';
import type { run } from '../services/compare/experiment';
import { openRealRecording, openRecording, openReport } from '../services/compare/reports';
import { serve } from './serve';

const api = {
  openRecording,
  openRealRecording,
  openReport,
  run: async (...given: Parameters<typeof run>) =>
    (await import('../services/compare/experiment')).run(...given),
  compare: async (...given: Parameters<typeof compare>) =>
    (await import('../services/compare/comparison')).compare(...given),
  analyzeErrors: async (...given: Parameters<typeof analyzeErrors>) =>
    (await import('../services/compare/errors')).analyzeErrors(...given),
  testSetFile: async (...given: Parameters<typeof testSetFile>) =>
    (await import('../services/compare/corpus')).testSetFile(...given),
};

export type CompareApi = typeof api;
serve(api);

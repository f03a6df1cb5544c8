import { workedExamples } from '../services/lessons/worked-examples';
import { serve } from './serve';

export type LessonsApi = typeof workedExamples;
serve(workedExamples);

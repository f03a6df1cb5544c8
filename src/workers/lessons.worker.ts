import { workedExamples } from './lessons/worked-examples';
import { serve } from './serve';

export type LessonsApi = typeof workedExamples;
serve(workedExamples);

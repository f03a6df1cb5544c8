/** Scores what a recording or a kept report holds. This needs no engine. */
import { download } from '../../base/download';
import { InputError } from '../../base/input-error';
import type { z } from '../../base/zod';
import { messages } from '../../messages';
import {
  fromRealRecording,
  realRecordingSchema,
  type RealStudy,
} from '../../neural/experiments/real-recording';
import { fromRecording, recordingSchema, type RecordedStudy } from '../../neural/experiments/recording';
import { readReportFile } from '../../neural/experiments/report-file';
import { judge, type JudgeOptions, type Study } from '../../neural/experiments/study';

async function fetchRecording<Data>(address: string, schema: z.ZodType<Data>): Promise<Data> {
  const file = await download(address, messages.loading.failed(messages.loading.recording));
  const content = await new Response(file).json().catch(() => undefined);
  const { data } = schema.safeParse(content);
  if (!data) throw new InputError(messages.compare.experiment.cannotFetch);
  return data;
}

export async function openRecording(address: string, options: JudgeOptions): Promise<RecordedStudy> {
  return fromRecording(await fetchRecording(address, recordingSchema), options);
}

export async function openRealRecording(address: string, options: JudgeOptions): Promise<RealStudy> {
  return fromRealRecording(await fetchRecording(address, realRecordingSchema), options);
}

export async function openReport(
  file: File,
  options: JudgeOptions,
  onProgress: (share: number) => void,
): Promise<Study> {
  const { testSet, trials } = readReportFile(await file.text(), file.name);
  const report = (seed: number) => (share: number) => onProgress((seed + share) / trials.length);
  return {
    testSet,
    trials: trials.map(({ systems }, seed) => judge(testSet, systems, report(seed), options)),
  };
}

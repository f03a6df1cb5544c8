/** Scores what a recording or a kept report holds. This needs no engine. */
import { download } from '../../base/download';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { fromRecording, recordingSchema, type RecordedStudy } from '../../neural/experiments/recording';
import { readReportFile } from '../../neural/experiments/report-file';
import { judge, type JudgeOptions, type Study } from '../../neural/experiments/study';

export async function openRecording(address: string, options: JudgeOptions): Promise<RecordedStudy> {
  const file = await download(address, messages.loading.failed(messages.loading.recording));
  const content = await new Response(file).json().catch(() => undefined);
  const { data } = recordingSchema.safeParse(content);
  if (!data) throw new InputError(messages.compare.experiment.cannotFetch);
  return fromRecording(data, options);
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

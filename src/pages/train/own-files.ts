/** Takes the user's own corpus, after checking it in a worker of its own, so that a bad file harms no run. */
import { create } from 'zustand';
import { messages } from '../../messages';
import { saveCorpus } from '../../state/corpus';
import { connectToCorpusWorker } from '../../state/corpus-worker';
import { isModelFile, openModelFile } from '../../state/models';
import { Cancelled } from '../../workers/connect';
import { hasTrained, useRun } from './run';

const reader = connectToCorpusWorker();

export const useReading = create<{ reading: boolean; error?: string }>(() => ({ reading: false }));

export function cancelReading(): void {
  reader.stop();
  useReading.setState({ reading: false });
}

export async function takeFiles(picked: File[]): Promise<void> {
  if (picked.length === 1 && isModelFile(picked[0])) return openModelFile(picked[0]);
  if (hasTrained(useRun.getState())) return useReading.setState({ error: messages.train.resetFirst });
  reader.stop();
  useReading.setState({ reading: true, error: undefined });
  try {
    await saveCorpus(await reader.call((api) => api.admit(picked)));
  } catch (error) {
    if (error instanceof Cancelled) return;
    useReading.setState({ error: (error as Error).message });
  }
  cancelReading();
}

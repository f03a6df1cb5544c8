/** The Train page's default run, with nothing watching it. */
import { generateCorpus } from '../src/corpus/generated/generate';
import { browserThreads } from '../src/kernels/simd/threads';
import { startEngine } from '../src/neural/engine';
import { presets } from '../src/neural/presets';
import { Trainer } from '../src/neural/trainer';
import { serve } from '../src/workers/serve';

const api = {
  async timeDefaultRun(): Promise<number> {
    const trainer = await Trainer.start(
      await startEngine('simd', browserThreads()),
      generateCorpus('zh-en'),
      presets.quick,
    );
    await trainer.run(() => false);
    return trainer.record.seconds;
  },
};

export type BareApi = typeof api;
serve(api);

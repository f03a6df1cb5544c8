/** A sentence through the six generations, each a job of its own, so that one that fails leaves the others. */
import { GENERATIONS, STANDS_FOR, type Generation } from '../../services/story/generations';
import type { Told } from '../../services/story/translate';
import type { SavedSystem } from '../../services/systems/saved';
import { askedBackend, onBackendChange } from '../../state/backend';
import { firstAnswer } from '../../state/first-answers';
import { Job, useJobFor, type JobView } from '../../state/job';
import { shippedModel } from '../../state/models';
import { shippedSystem } from '../../state/systems';
import { isShippedSystem, shippedSystems } from '../../statistical/shipped';
import { Connection } from '../../workers/connect';
import type { StoryApi } from '../../workers/story.worker';

/** The shipped system or model, as its worker is given it. */
export function handleOf(generation: Generation): SavedSystem {
  const name = STANDS_FOR[generation];
  return isShippedSystem(name)
    ? shippedSystem(name === shippedSystems.word ? 'word' : 'hiero')
    : shippedModel(name);
}

const connect = (): Connection<StoryApi> =>
  new Connection(
    () =>
      new Worker(
        new URL('../../workers/story.worker.ts', import.meta.url),
        /* @vite-ignore */ { type: 'module', name: askedBackend() },
      ),
  );
/** Two, so that the networks need not wait while the grammar opens. */
const [forSystems, forNetworks] = [connect(), connect()];
onBackendChange(() => forNetworks.stop());

/** The build has every example's answers, and then no worker starts and nothing is downloaded. */
async function tell(generation: Generation, sentence: string): Promise<Told> {
  const given = [generation, handleOf(generation), sentence] as const;
  const worker = isShippedSystem(STANDS_FOR[generation]) ? forSystems : forNetworks;
  const known = firstAnswer('story', 'translate', [...given])?.value as Told | undefined;
  return known ?? worker.call((api) => api.translate(...given));
}

const jobs = GENERATIONS.map((generation) => new Job((sentence: string) => tell(generation, sentence)));

export interface Story {
  /** In the order of `GENERATIONS`. */
  stages: JobView<Told>[];
  /** Stops the downloads too. What has arrived stays. */
  cancel(): void;
}

export function useStory(sentence: string | undefined): Story {
  // eslint-disable-next-line react-hooks/rules-of-hooks -- the list of jobs never changes
  const stages = jobs.map((job) => useJobFor(job, sentence));
  const cancel = (): void => {
    for (const stage of stages) stage.cancel();
    forSystems.stop();
    forNetworks.stop();
  };
  return { stages, cancel };
}

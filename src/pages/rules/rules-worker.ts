/** This page's own worker, which Cancel stops. It outlives the page, so a trained grammar is there on return. */
import { proxy, type Remote } from 'comlink';
import { create } from 'zustand';
import type { HieroProgress } from '../../statistical/hiero/system';
import { inference } from '../../state/inference';
import { Connection } from '../../workers/connect';
import type { ModelHandle } from '../../services/inference/models';
import type { RulesApi } from '../../workers/rules.worker';
import type { GrammarHandle, GrammarHost } from '../../services/rules/grammars';

/** With the fused model that holds it, if one does. */
export interface ChosenGrammar {
  handle: GrammarHandle;
  model?: ModelHandle;
}

export function connectRules(): Connection<RulesApi> {
  return new Connection(
    () => new Worker(new URL('../../workers/rules.worker.ts', import.meta.url), { type: 'module' }),
  );
}

const worker = connectRules();
let lastId: string | undefined;

/** `cancelled` is the id of the grammar whose training the user stopped. */
export const useTraining = create<{ progress?: HieroProgress; cancelled?: string }>(() => ({}));

export function cancelTraining(): void {
  worker.stop();
  useTraining.setState({ cancelled: lastId }, true);
}

export function askGrammar<Value>(
  { handle, model }: ChosenGrammar,
  ask: (api: Remote<RulesApi>, handle: GrammarHandle, host: GrammarHost) => Promise<Value>,
): Promise<Value> {
  if (handle.id !== lastId) {
    // Another grammar may still be in training, which nobody waits for now.
    if (worker.busy) worker.stop();
    useTraining.setState({}, true);
    lastId = handle.id;
  }
  const host: GrammarHost = {
    report: (progress) => useTraining.setState({ progress }),
    modelGrammar: () => inference.call((api) => api.modelGrammar(model!)),
  };
  return worker.call((api) => ask(api, handle, proxy(host)));
}

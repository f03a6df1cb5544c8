/** This page's own worker, which Cancel stops. It outlives the page, so a trained grammar is there on return. */
import { proxy, type Remote } from 'comlink';
import type { HieroProgress } from '../../statistical/hiero/system';
import { inference } from '../../state/inference';
import { Job, type Context } from '../../state/job';
import { AnsweredConnection } from '../../state/first-answers';
import type { Connection } from '../../workers/connect';
import type { ModelHandle } from '../../services/inference/models';
import type { RulesApi } from '../../workers/rules.worker';
import type { GrammarHandle, GrammarHost } from '../../services/rules/grammars';

/** With the fused model that holds it, if one does. */
export interface ChosenGrammar {
  handle: GrammarHandle;
  model?: ModelHandle;
}

export function connectRules(): Connection<RulesApi> {
  return new AnsweredConnection(
    'rules',
    () => new Worker(new URL('../../workers/rules.worker.ts', import.meta.url), { type: 'module' }),
  );
}

const worker = connectRules();

export function askGrammar<Value>(
  { handle, model }: ChosenGrammar,
  ask: (api: Remote<RulesApi>, handle: GrammarHandle, host: GrammarHost) => Promise<Value>,
  report: GrammarHost['report'] = () => {},
): Promise<Value> {
  const host: GrammarHost = {
    report,
    modelGrammar: () => inference.call((api) => api.modelGrammar(model!)),
  };
  return worker.call((api) => ask(api, handle, proxy(host)));
}

/** Opens a grammar, which may mean training it. Another that is still in training is stopped. */
export const openingGrammar = new Job(
  (chosen: ChosenGrammar, { report }: Context<HieroProgress>) =>
    askGrammar(chosen, (api, ...held) => api.summarize(...held), report),
  { worker },
);

import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { CorpusSelect } from '../shared/corpus-select';
import { CheckField, SelectField } from '../../ui/fields';
import { changeLink } from '../../state/link';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import type { Reader } from '../../state/sentence';
import { LanguageNotice } from '../shared/language-notice';
import { SHIPPED_FUSED } from './fused-models';
import { SystemMenu, SystemNotices } from '../shared/system-menu';
import { askGrammar, cancelTraining, useTraining } from './rules-worker';
import type { Grammar } from './use-grammar';

/** The parameters that belong to one sentence. */
export const FRESH_SENTENCE = { step: undefined, rank: undefined, tags: undefined, word: undefined };

/** Shows the sentence to a grammar of the language that it seems to be in. */
export function GrammarNotice(props: {
  sentence: string;
  reader: Reader;
  otherLanguage?: boolean;
}): ReactNode {
  const grammars = {
    'zh-en': { grammar: SHIPPED_FUSED },
    'fr-en': { grammar: 'own', corpus: 'fr-en', view: undefined },
  };
  return (
    <LanguageNotice
      {...props}
      onUse={(language) => changeLink({ ...FRESH_SENTENCE, system: undefined, ...grammars[language] })}
    />
  );
}

function Waiting({ grammar: { chosen, cancelled, summary } }: { grammar: Grammar }): ReactNode {
  const text = messages.rules.grammar;
  const progress = useTraining((training) => training.progress);
  if (summary.error) return <Notice error>{summary.error}</Notice>;
  if (cancelled) {
    return (
      <div className="row">
        <p>{text.cancelled}</p>
        <button
          className="primary"
          data-testid="train-grammar"
          onClick={() => useTraining.setState({}, true)}
        >
          {text.train}
        </button>
      </div>
    );
  }
  if (chosen.handle.kind !== 'corpus') return <Progress label={text.opening} />;
  return (
    <Progress
      label={text.stages[progress?.stage ?? 'reading']}
      done={progress?.fraction}
      onCancel={cancelTraining}
    />
  );
}

interface Props {
  grammar: Grammar;
  /** The view's own controls, on the same line. */
  controls?: ReactNode;
  /** Drawn once the grammar is open. */
  children: ReactNode;
}

/** The choice of a grammar, and its training, around a view of it. */
export function GrammarFrame({ grammar, controls, children }: Props): ReactNode {
  const text = messages.rules.grammar;
  const { choice, fused, missing, chosen, summary } = grammar;
  const { handle } = chosen;
  const models = fused.models.map(({ id, name }) => [id, text.ofModel(messages.ui.storedName(name))]);
  const trainedFile = (): Promise<Uint8Array<ArrayBuffer>> =>
    askGrammar(chosen, (api, ...held) => api.file(...held));
  return (
    <>
      <div className="toolbar" data-testid="grammar-controls">
        <SelectField
          label={text.label}
          value={choice}
          options={{ paper: text.paper, ...Object.fromEntries(models), own: text.own }}
          onChange={(next) =>
            changeLink({ ...FRESH_SENTENCE, grammar: next, system: undefined, sentence: undefined })
          }
        />
        {handle.kind === 'corpus' && (
          <CorpusSelect
            label={messages.rules.grammar.corpus}
            clears={{ ...FRESH_SENTENCE, sentence: undefined }}
          />
        )}
        {handle.kind === 'corpus' && handle.source.kind === 'generated' && (
          <CheckField
            label={text.allPairs}
            value={!handle.quick}
            onChange={(all) => changeLink({ pairs: all ? 'all' : undefined })}
          />
        )}
        {choice === 'own' && <SystemMenu kind="hiero" trainedFile={summary.value && trainedFile} />}
        {controls}
      </div>
      <SystemNotices kind="hiero" />
      {missing && (
        <div className="stays">
          <Notice>{text.missing}</Notice>
        </div>
      )}
      {summary.value ? (
        children
      ) : (
        <div className="panel rules-waiting">
          <Waiting grammar={grammar} />
        </div>
      )}
    </>
  );
}

import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { bundledOptions } from '../shared/bundled-group';
import { CorpusSelect } from '../shared/corpus-select';
import { CheckField, SelectField } from '../../ui/fields';
import { useLinked } from '../../state/link';
import { rulesLink } from '../../state/links/rules';
import { useDeleted } from '../../state/library';
import { Notice } from '../../ui/notice';
import { JobStatus } from '../../ui/job-status';
import type { Reader } from '../../state/sentence';
import { LanguageNotice, translateAtHome } from '../shared/language-notice';
import { SHIPPED_FUSED } from './fused-models';
import { SystemMenu, SystemNotices } from '../shared/system-menu';
import { useMore } from '../shared/use-more';
import { askGrammar } from './rules-worker';
import type { Grammar } from './use-grammar';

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
      onUse={(language) =>
        language === 'en-zh'
          ? translateAtHome(language, props.sentence)
          : rulesLink.change({ system: undefined, ...grammars[language] })
      }
    />
  );
}

function Waiting({ grammar: { chosen, opening } }: { grammar: Grammar }): ReactNode {
  const text = messages.rules.grammar;
  const { progress } = opening;
  if (opening.status === 'cancelled') {
    return (
      <div className="row">
        <p>{text.cancelled}</p>
        <button className="primary" data-testid="train-grammar" onClick={opening.start}>
          {text.train}
        </button>
      </div>
    );
  }
  const label = chosen.handle.kind === 'corpus' ? text.stages[progress?.stage ?? 'reading'] : text.opening;
  return <JobStatus job={opening} label={label} done={progress?.fraction} />;
}

interface Props {
  grammar: Grammar;
  sentence?: string;
  /** The view's own controls, on the same line. */
  controls?: ReactNode;
  /** Drawn once the grammar is open. */
  children: ReactNode;
}

/** The choice of a grammar, and its training, around a view of it. */
export function GrammarFrame({ grammar, sentence, controls, children }: Props): ReactNode {
  const text = messages.rules.grammar;
  const { choice, fused, missing, chosen, opening, examples } = grammar;
  const deleted = useDeleted(useLinked(rulesLink, 'grammar'));
  // An example belongs to its grammar, and a typed sentence to the user.
  const clears = examples.some(({ source }) => source === sentence) ? { sentence: undefined } : {};
  const { handle } = chosen;
  const isGenerated = handle.kind === 'corpus' && handle.source.kind === 'generated';
  const more = useMore(rulesLink, 'pairs');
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
          group={bundledOptions()}
          onChange={(next) =>
            rulesLink.change({
              ...(next === 'paper' ? { sentence: undefined } : clears),
              grammar: next,
              system: undefined,
            })
          }
        />
        {handle.kind === 'corpus' && <CorpusSelect label={messages.rules.grammar.corpus} clears={clears} />}
        {isGenerated && more.button}
        {isGenerated && more.shows('pairs') && (
          <CheckField
            label={text.allPairs}
            value={!handle.quick}
            onChange={(all) => rulesLink.change({ pairs: all ? 'all' : undefined })}
          />
        )}
        {choice === 'own' && (
          <SystemMenu kind="hiero" sentence={sentence} trainedFile={opening.value && trainedFile} />
        )}
        {controls}
      </div>
      <SystemNotices kind="hiero" />
      {missing && (
        <div className="stays">
          <Notice>
            {deleted ? messages.library.wasDeleted(messages.ui.storedName(deleted.name)) : text.missing}
          </Notice>
        </div>
      )}
      {opening.value ? (
        children
      ) : (
        <div className="panel rules-waiting">
          <Waiting grammar={grammar} />
        </div>
      )}
    </>
  );
}

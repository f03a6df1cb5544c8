import type { ReactNode } from 'react';
import { range } from '../../base/arrays';
import type { OwnFiles } from '../../corpus/source';
import { messages } from '../../messages';
import type { Transformer } from '../../neural/settings';
import { saveCorpus } from '../../state/corpus';
import { settingChoices, trainLink } from '../../state/links/train';
import { CorpusDownloads } from '../shared/corpus-downloads';
import { CorpusSelect } from '../shared/corpus-select';
import { Folded, useMore } from '../shared/use-more';
import { SelectField } from '../../ui/fields';
import { FileButton } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Menu } from '../../ui/menu';
import { ResetButton } from '../../ui/page-heading';
import { choose, type Choices } from './choices';
import { pause, train } from './drive';
import { reset } from './follow-link';
import { takeFiles } from './own-files';
import { hasTrained, useRun } from './run';
import { SettingsForm } from './settings-form';

function swapSides(source: OwnFiles): void {
  choose({ probe: undefined });
  void saveCorpus({ ...source, swapped: !source.swapped });
}

/** Those that divide the size, and the one chosen even if it does not. */
function headCounts({ embeddingSize, heads }: Transformer): number[] {
  return range(settingChoices.heads.most! + 1).filter(
    (count) => embeddingSize % count === 0 || count === heads,
  );
}

function RunButtons(): ReactNode {
  const text = messages.train;
  const status = useRun((run) => run.status);
  const going = useRun((run) => run.status === 'running' || run.startWhenReady);
  const over = status === 'finished' || status === 'failed';
  return (
    <div className="run-buttons" data-status={status}>
      <button
        className="primary"
        data-control="train"
        disabled={over}
        onClick={going ? pause : () => void train()}
      >
        <Icon name={going ? 'pause' : 'play'} />
        {going ? text.pause : status === 'paused' ? text.resume : text.start}
      </button>
      <button
        data-repeats
        disabled={status !== 'ready' && status !== 'paused'}
        title={text.stepHint}
        onClick={() => void train(1)}
      >
        <Icon name="step" />
        {text.step}
      </button>
      <ResetButton onReset={reset} />
    </div>
  );
}

export function Toolbar(): ReactNode {
  const text = messages.train;
  const more = useMore(trainLink, 'from', 'preset', ...(Object.keys(settingChoices) as (keyof Choices)[]));
  const settings = useRun((run) => run.settings);
  const { architecture } = settings;
  const source = useRun((run) => run.source);
  const inherits = useRun((run) => run.from !== undefined);
  const locked = useRun(hasTrained);
  return (
    <div className="toolbar train-toolbar">
      <div className="field">
        <span className="lock-note">{locked && text.locked}</span>
        <RunButtons />
      </div>
      <CorpusSelect label={text.task} source={source} disabled={locked} />
      {source?.kind === 'files' && (
        <button disabled={locked} onClick={() => swapSides(source)}>
          <Icon name="swap" />
          {text.swap}
        </button>
      )}
      <SelectField
        label={text.settings.family}
        value={architecture.family}
        options={text.settings.families}
        disabled={locked || inherits}
        onChange={(family) => choose({ family })}
      />
      {architecture.family === 'recurrent' ? (
        <SelectField
          label={text.settings.attention}
          value={architecture.attention}
          options={messages.ui.model.scores}
          disabled={locked || inherits}
          onChange={(attention) => choose({ attention })}
        />
      ) : (
        <SelectField
          label={text.settings.heads}
          value={String(architecture.heads)}
          options={Object.fromEntries(headCounts(architecture).map((heads) => [heads, String(heads)]))}
          disabled={locked || inherits}
          onChange={(heads) => choose({ heads: Number(heads) })}
        />
      )}
      {more.button}
      <Folded shown={more.isOpen}>
        <FileButton className="quiet" label={text.ownFiles} multiple onFiles={takeFiles} />
        <Menu label={text.realCorpora} className="quiet">
          <CorpusDownloads />
        </Menu>
      </Folded>
      <SettingsForm {...{ settings, locked, inherits, more }} />
    </div>
  );
}
